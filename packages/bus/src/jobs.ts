import type { Job } from "@shellyard/protocol";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Channels } from "./channels.ts";
import { tlsOptions } from "./connection.ts";

const SHARED_QUEUE = "sessions";
const CONCURRENT_JOBS = 16;

/** One queue for what any worker may take, and one for each worker's own sessions. */
export class Jobs {
  readonly #channels: Channels;
  readonly #queues = new Map<string, Queue<Job>>();

  constructor(channels: Channels) {
    this.#channels = channels;
  }

  /** Tells the workers that a session waits in the queue. */
  start(sessionId: string): void {
    this.#add(SHARED_QUEUE, { kind: "start", sessionId });
  }

  /** Tells a session's worker that it has a turn, an answer, a cancellation or a stop to act on. */
  attend(worker: string, sessionId: string): void {
    this.#add(queueOf(worker), { kind: "attend", sessionId });
  }

  /** Tells the workers that an exercise waits to be verified or regraded. */
  exercise(): void {
    this.#add(SHARED_QUEUE, { kind: "exercise" });
  }

  /** Hands jobs to `handle` until the returned function is called. */
  consume(worker: string, handle: (job: Job) => Promise<void>): () => Promise<void> {
    const { url, labId, onError } = this.#channels.options;
    const connection = new Redis(url, { ...tlsOptions(url), maxRetriesPerRequest: null });
    connection.on("error", onError);
    const options = { connection, prefix: labId, concurrency: CONCURRENT_JOBS };
    const consumers = [SHARED_QUEUE, queueOf(worker)].map((name) =>
      new Worker<Job>(name, (job) => handle(job.data), options)
        .on("error", onError)
        .on("failed", (_job, error) => onError(error)),
    );
    return async () => {
      await Promise.all(consumers.map((consumer) => consumer.close(true)));
      connection.disconnect();
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }

  /** Nobody waits for this: a job that is lost is made up for by the worker's next round. */
  #add(name: string, job: Job): void {
    const { labId, onError } = this.#channels.options;
    let queue = this.#queues.get(name);
    if (!queue) {
      queue = new Queue<Job>(name, { connection: this.#channels.redis, prefix: labId });
      this.#queues.set(name, queue.on("error", onError));
    }
    queue.add(job.kind, job, { removeOnComplete: true, removeOnFail: true }).catch(onError);
  }
}

function queueOf(worker: string): string {
  return `worker-${worker}`;
}

import type { News } from "@shellyard/bus";
import { listEvents, type Viewer } from "@shellyard/db";
import type { SessionEvent } from "@shellyard/protocol";
import type { SSEStreamingApi } from "hono/streaming";
import type { Lab } from "../../shared/lab/lab.ts";

/** Well inside the minute after which proxies drop a silent connection. */
const KEEP_ALIVE_MS = 15_000;
const EVENTS_A_READ = 200;
/** The most that is buffered for a stalled reader. It catches up from the log afterwards. */
const MAX_BACKLOG = 200;

type Task = News | { kind: "keep-alive" };

/** Sends one client a session's log, in order and once each, whatever Redis loses or repeats. */
export class EventFeed {
  readonly #lab: Lab;
  readonly #stream: SSEStreamingApi;
  readonly #live: boolean;
  /** The `seq` of the last event sent. */
  #sent: number;
  #backlog: Task[] = [{ kind: "keep-alive" }, { kind: "logged" }];
  #wake = (): void => {};

  constructor(lab: Lab, stream: SSEStreamingApi, options: { after: number; live: boolean }) {
    this.#lab = lab;
    this.#stream = stream;
    this.#sent = options.after;
    this.#live = options.live;
  }

  /** Resolves when the client leaves or loses its access, or the lab shuts down. */
  async run(viewer: Viewer & { userId: string }, clientLeft: AbortSignal): Promise<void> {
    const { bus, viewers, report } = this.#lab;
    const stream = this.#stream;
    stream.onAbort(() => this.#wake());
    clientLeft.addEventListener("abort", () => stream.abort());
    const leave = viewers.add({
      ...viewer,
      kind: "events",
      onReview: ({ lastSeq }) => lastSeq > this.#sent && this.#push({ kind: "logged" }),
      onEnd: () => stream.abort(),
    });
    const keepAlive = setInterval(() => this.#push({ kind: "keep-alive" }), KEEP_ALIVE_MS);
    // Subscribed before the log is first read, so that nothing falls between the two.
    const unsubscribe = await bus.news.subscribe(viewer.sessionId, (news) => this.#push(news));

    while (!stream.aborted && !clientLeft.aborted) {
      const task = this.#backlog.shift();
      if (task) await this.#perform(task, viewer.sessionId).catch(report);
      else await this.#idle();
    }
    unsubscribe();
    clearInterval(keepAlive);
    leave();
  }

  #push(task: Task): void {
    if (task.kind === "live" && !this.#live) return;
    if (this.#backlog.length < MAX_BACKLOG) this.#backlog.push(task);
    else this.#backlog = [{ kind: "logged" }];
    this.#wake();
  }

  #idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #perform(task: Task, sessionId: string): Promise<void> {
    switch (task.kind) {
      case "keep-alive":
        await this.#stream.write(": keep-alive\n\n");
        return;
      case "live":
        return this.#stream.writeSSE({ event: "live", data: JSON.stringify(task.signal) });
      case "logged":
        return this.#catchUp(sessionId);
      case "event":
        if (task.event.seq === this.#sent + 1) return this.#send(task.event);
        if (task.event.seq > this.#sent) return this.#catchUp(sessionId);
    }
  }

  async #catchUp(sessionId: string): Promise<void> {
    let events: SessionEvent[];
    do {
      events = await listEvents(this.#lab.db, sessionId, {
        after: this.#sent,
        limit: EVENTS_A_READ,
      });
      for (const event of events) await this.#send(event);
    } while (events.length === EVENTS_A_READ && !this.#stream.aborted);
  }

  #send(event: SessionEvent): Promise<void> {
    this.#sent = event.seq;
    return this.#stream.writeSSE({ id: String(event.seq), data: JSON.stringify(event) });
  }
}

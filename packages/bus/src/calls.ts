import { randomUUID } from "node:crypto";
import {
  type CallInput,
  type CallName,
  type CallOutput,
  type ErrorCode,
  LabError,
} from "@shellyard/protocol";
import { pack, unpack } from "msgpackr";
import type { Channels, Unsubscribe } from "./channels.ts";

const CALL_SECONDS = 60;
/** A student's script that never ends takes the whole time limit of each check that runs it. */
const CHECK_SECONDS = 300;
/** Starting over runs the exercise's set-up. */
const RUN_SCRIPTS: CallName[] = ["check", "reset"];
/** Larger bodies go by key: Redis drops a subscriber that falls behind, and its terminals with it. */
const INLINE_BYTES = 32 * 1024;

export interface Call<Name extends CallName = CallName> {
  sessionId: string;
  name: Name;
  input: CallInput<Name>;
}

type Reply = { output: unknown } | { code: ErrorCode; message: string };
type Parcel = { bytes: Uint8Array } | { key: string };

/** Request and reply between the API and the worker that holds a session. */
export class Calls {
  readonly #channels: Channels;

  constructor(channels: Channels) {
    this.#channels = channels;
  }

  /** Rejects with the worker's `LabError`, or with `unavailable` if it does not answer. */
  async ask<Name extends CallName>(
    worker: string,
    call: Call<Name>,
    giveUp?: AbortSignal,
  ): Promise<CallOutput<Name>> {
    const replyTo = `reply:${randomUUID()}`;
    const answer = Promise.withResolvers<Parcel | undefined>();
    const unsubscribe = await this.#channels.subscribe(replyTo, answer.resolve);
    const seconds = RUN_SCRIPTS.includes(call.name) ? CHECK_SECONDS : CALL_SECONDS;
    const timer = setTimeout(answer.resolve, seconds * 1_000);
    giveUp?.addEventListener("abort", () => answer.resolve(undefined));
    try {
      const request = { replyTo, parcel: await this.#wrap(call) };
      const parcel =
        (await this.#channels.publish(`calls:${worker}`, request)) && (await answer.promise);
      if (!parcel) throw unavailable();
      const reply = await this.#unwrap<Reply>(parcel);
      if ("code" in reply) throw new LabError(reply.code, reply.message);
      return reply.output as CallOutput<Name>;
    } finally {
      clearTimeout(timer);
      unsubscribe();
    }
  }

  serve(worker: string, handle: (call: Call) => Promise<unknown>): Promise<Unsubscribe> {
    const { onError } = this.#channels.options;
    const reply = async (parcel: Parcel): Promise<Reply> => {
      try {
        return { output: await handle(await this.#unwrap<Call>(parcel)) };
      } catch (error) {
        if (!(error instanceof LabError)) onError(error);
        const { code, message } = error instanceof LabError ? error : unavailable();
        return { code, message };
      }
    };
    return this.#channels.subscribe<{ replyTo: string; parcel: Parcel }>(
      `calls:${worker}`,
      (call) => {
        reply(call.parcel)
          .then(async (body) => this.#channels.publish(call.replyTo, await this.#wrap(body)))
          .catch(onError);
      },
    );
  }

  async #wrap(body: Call | Reply): Promise<Parcel> {
    const bytes = pack(body);
    if (bytes.length <= INLINE_BYTES) return { bytes };
    const key = this.#channels.key(`parcel:${randomUUID()}`);
    await this.#channels.redis.set(key, bytes, "EX", CALL_SECONDS).catch(() => {
      throw unavailable();
    });
    return { key };
  }

  async #unwrap<Body>(parcel: Parcel): Promise<Body> {
    const bytes =
      "bytes" in parcel
        ? parcel.bytes
        : await this.#channels.redis.getdelBuffer(parcel.key).catch(() => null);
    if (!bytes) throw unavailable();
    return unpack(bytes);
  }
}

function unavailable(): LabError {
  return new LabError("unavailable", "Your sandbox did not answer. Try again in a moment.");
}

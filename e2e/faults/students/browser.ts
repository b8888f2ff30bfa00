import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

const RETRY_MS = 300;

/** One student's way to the lab: like a load balancer, it goes to the other API when one fails. */
export class Browser {
  /** Replies with status 500, which no fault excuses. */
  readonly serverErrors: string[] = [];
  readonly #urls: string[];
  readonly #headers: { authorization: string };
  #turn: number;

  constructor(urls: string[], token: string, first: number) {
    this.#urls = urls;
    this.#headers = { authorization: `Bearer ${token}` };
    this.#turn = first;
  }

  /** Undefined if the connection failed, or if the lab said to try again later. */
  async request(method: string, path: string, body?: object) {
    const turn = this.#turn;
    try {
      const reply = await fetch(this.#url(path), {
        method,
        headers: { ...this.#headers, ...(body && { "content-type": "application/json" }) },
        body: body && JSON.stringify(body),
      });
      const text = await reply.text();
      if (reply.status === 500) this.serverErrors.push(`${method} ${path}`);
      if (reply.status < 500 && reply.status !== 429) return { ok: reply.ok, text };
    } catch {
      this.#turn = turn + 1;
    }
    await sleep(RETRY_MS);
    return undefined;
  }

  /** Asks until there is an answer. */
  async insist(signal: AbortSignal, ...request: Parameters<Browser["request"]>) {
    for (;;) {
      signal.throwIfAborted();
      const reply = await this.request(...request);
      if (reply) return reply;
    }
  }

  /** The body of an event stream. */
  async stream(path: string, signal: AbortSignal): Promise<ReadableStream<Uint8Array>> {
    const headers = { ...this.#headers, accept: "text/event-stream" };
    const reply = await fetch(this.#url(path), { headers, signal });
    if (reply.ok && reply.body) return reply.body;
    throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
  }

  socket(path: string): WebSocket {
    // A failure also closes the socket, which is what its user waits for.
    return new WebSocket(this.#url(path), { headers: this.#headers }).on("error", () => {});
  }

  /** Keeps something connected until the signal aborts. */
  async reconnect(signal: AbortSignal, connect: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      const turn = this.#turn;
      await connect().catch(() => {});
      this.#turn = turn + 1;
      await sleep(RETRY_MS);
    }
  }

  #url(path: string): string {
    return `${this.#urls[this.#turn % this.#urls.length]}/api/v1${path}`;
  }
}

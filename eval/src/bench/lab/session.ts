import { EventEmitter, once } from "node:events";
import { type ClientRequest, get } from "node:http";
import { createInterface } from "node:readline";
import type { SessionEvent, SessionView } from "@shellyard/protocol";
import { WebSocket } from "ws";
import type { Person } from "./person.ts";
import { Terminal } from "./terminal.ts";

const TURN_TIMEOUT_MS = 60_000;

/** A student's session, with its terminal and its stream of events open. */
export class Session {
  readonly person: Person;
  /** As the reply to `POST /sessions` had it. */
  readonly opened: SessionView;
  readonly path: string;
  readonly terminal: Terminal;
  /** Those that the stream has brought. */
  readonly events: SessionEvent[] = [];
  readonly #news = new EventEmitter<{ event: [] }>();
  readonly #stream: ClientRequest;
  #left = false;

  constructor(person: Person, opened: SessionView) {
    const { headers } = person;
    const broke = (error: unknown) => this.#left || person.account.onError(error);
    this.person = person;
    this.opened = opened;
    this.path = `/sessions/${opened.id}`;
    const socket = new WebSocket(person.address(`${this.path}/terminal`), { headers });
    socket.on("error", broke).on("close", (code) => broke(`A terminal closed with ${code}.`));
    this.terminal = new Terminal(socket);

    const options = { headers: { ...headers, accept: "text/event-stream" }, agent: false };
    this.#stream = get(person.address(`${this.path}/events`), options, (reply) => {
      createInterface(reply)
        .on("line", (line) => this.#onLine(line))
        .on("error", broke)
        .on("close", () => broke(`A stream of events ended, with status ${reply.statusCode}.`));
    }).on("error", broke);
  }

  view(): Promise<SessionView> {
    return this.person.call("GET", this.path);
  }

  /** Sends the tutor a message, and waits until it has been answered. */
  async ask(text: string): Promise<void> {
    const path = `${this.path}/messages`;
    const { turnId } = await this.person.call<{ turnId: string }>("POST", path, { text });
    const signal = AbortSignal.timeout(TURN_TIMEOUT_MS);
    for (;;) {
      const end = this.events.findLast((event) => event.type === "turn.ended")?.data;
      if (end?.turnId !== turnId) await once(this.#news, "event", { signal });
      else if (end.outcome === "answered") return;
      else throw new Error(`A turn ended as ${end.outcome}.`);
    }
  }

  /** Closes the connections, and leaves the session running. */
  [Symbol.dispose](): void {
    this.#left = true;
    this.terminal.close();
    this.#stream.destroy();
  }

  async end(): Promise<void> {
    this[Symbol.dispose]();
    await this.person.call("DELETE", this.path);
  }

  #onLine(line: string): void {
    if (!line.startsWith("data:")) return;
    this.events.push(JSON.parse(line.slice("data:".length)));
    this.#news.emit("event");
  }
}

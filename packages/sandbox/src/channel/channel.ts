import { randomBytes } from "node:crypto";
import type { Duplex } from "node:stream";
import { storable } from "@shellyard/protocol";
import { SandboxError } from "../shared/errors.ts";
import { MIB } from "../shared/limits.ts";
import { Demultiplexer, LineReader } from "./framing.ts";
import {
  type Notice,
  type Operation,
  parseMessage,
  type Result,
  results,
  type SupervisorEvent,
} from "./messages.ts";

const MAX_LINE_BYTES = 24 * MIB;
const MAX_UNSENT_BYTES = 48 * MIB;
const TIMEOUT_MS = 60_000;
const TAB = 9;
/** The messages that can neither change a file nor start anything that might. */
const HARMLESS = new Set<Operation | Notice>([
  "acknowledge",
  "scan",
  "fetch",
  "lstat",
  "list",
  "entries",
  "read",
  "processes",
]);
const NO_BODY = new Uint8Array();

export interface Reply<Name extends Operation> {
  result: Result<Name>;
  body: Buffer;
}

export interface RequestOptions {
  body?: Uint8Array;
  /** How long the supervisor may take, after which the sandbox counts as lost. */
  timeoutMs?: number;
  /** Asks the supervisor to cut the operation short. It still answers. */
  signal?: AbortSignal;
}

export interface ChannelListener {
  event(event: SupervisorEvent, body: Buffer): void;
  /** `replaced` means that the sandbox is well, and that another worker has adopted it. */
  lost(reason: string, replaced: boolean): void;
}

interface Pending {
  resolve(result: unknown, body: Buffer): void;
  reject(error: SandboxError): void;
}

/**
 * The link to one supervisor, whose channel.py describes the format. Whatever breaks that format or
 * a schema closes the link, and fails every request that is waiting.
 */
export class Channel {
  /** How many messages have been sent that may lead to a change in the files. */
  actions = 0;
  readonly #stream: Duplex;
  readonly #token = randomBytes(8).toString("hex");
  readonly #pending = new Map<number, Pending>();
  #count = 0;
  #greeted = false;
  #stderr = "";
  #closed: SandboxError | undefined;
  #listener: ChannelListener | undefined;
  #undelivered: ((listener: ChannelListener) => void)[] = [];

  constructor(stream: Duplex) {
    this.#stream = stream;
    const lines = new LineReader(MAX_LINE_BYTES);
    const demultiplexer = new Demultiplexer((bytes, isStderr) => {
      if (isStderr) this.#stderr = (this.#stderr + bytes.toString()).slice(-500);
      else for (const line of lines.push(bytes)) this.#receive(line);
    });
    stream.on("data", (chunk: Buffer) => {
      try {
        demultiplexer.push(chunk);
      } catch (cause) {
        this.#lose("The sandbox sent something that makes no sense.", { cause });
      }
    });
    stream.on("error", (cause) => this.#lose("The link to the sandbox broke.", { cause }));
    for (const ending of ["end", "close"]) {
      stream.on(ending, () => this.#lose("The sandbox has stopped."));
    }
    // If an earlier worker left a line half written, this ends it and makes it invalid, so that it
    // is never run.
    stream.write("\t\n");
  }

  get isOpen(): boolean {
    return !this.#closed;
  }

  /** The last error output of the supervisor, or of whatever ran in its place. */
  get stderr(): string {
    return storable(this.#stderr).trim();
  }

  /** Hands over the events since the first reply, and all later ones. */
  listen(listener: ChannelListener): void {
    this.#listener = listener;
    for (const tell of this.#undelivered.splice(0)) tell(listener);
  }

  async request<Name extends Operation>(
    op: Name,
    args: object = {},
    { body, timeoutMs = TIMEOUT_MS, signal }: RequestOptions = {},
  ): Promise<Reply<Name>> {
    if (this.#closed) throw this.#closed;
    const id = ++this.#count;
    if (!this.#send({ id, op, args }, body)) {
      throw new SandboxError("too-large", "Too much is being sent to the sandbox at once.");
    }
    const { promise, resolve, reject } = Promise.withResolvers<Reply<Name>>();
    this.#pending.set(id, {
      resolve: (result, body) =>
        resolve({ result: results[op].parse(result) as Result<Name>, body }),
      reject,
    });
    // Time out in two steps, so that a worker that was frozen first reads any reply that has
    // arrived.
    let timer = setTimeout(() => {
      timer = setTimeout(() => this.#lose("The sandbox has stopped answering."), 1000);
    }, timeoutMs);
    const cancel = () => this.notify("cancel", { number: id });
    signal?.addEventListener("abort", cancel);
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }

  notify(op: Notice, args: object = {}, body?: Uint8Array): void {
    if (this.#closed) return;
    if (op === "acknowledge") {
      // Each write wakes three processes, so this shares one with the scan that follows a command.
      this.#stream.cork();
      setImmediate(() => this.#stream.uncork());
    }
    this.#send({ op, args }, body);
  }

  close(error = new SandboxError("closed", "The sandbox has been closed.")): void {
    if (this.#closed) return;
    this.#closed = error;
    while (this.#stream.writableCorked > 0) this.#stream.uncork();
    this.#stream.destroy();
    for (const pending of this.#pending.values()) pending.reject(error);
    this.#pending.clear();
  }

  #send(
    header: { id?: number; op: Operation | Notice; args: object },
    body: Uint8Array = NO_BODY,
  ): boolean {
    if (!HARMLESS.has(header.op)) this.actions++;
    const encoded = Buffer.from(body.buffer, body.byteOffset, body.length).toString("base64");
    const line = Buffer.from(`${this.#token}\t${JSON.stringify(header)}\t${encoded}\n`);
    const fits = line.length <= MAX_LINE_BYTES && this.#stream.writableLength <= MAX_UNSENT_BYTES;
    if (fits) this.#stream.write(line);
    return fits;
  }

  #receive(line: Buffer): void {
    if (this.#closed) return;
    const start = line.indexOf(TAB);
    const end = line.lastIndexOf(TAB);
    if (line.toString("latin1", 0, Math.max(start, 0)) !== this.#token) {
      if (this.#greeted) this.#lose("Another worker has taken the sandbox.", { replaced: true });
      return;
    }
    const received = parseMessage(JSON.parse(line.toString("utf8", start + 1, end)));
    const body = Buffer.from(line.toString("latin1", end + 1), "base64");
    if ("event" in received) {
      if (this.#greeted) this.#tell((listener) => listener.event(received, body));
      return;
    }
    const pending = this.#pending.get(received.id);
    if (!pending) throw new Error("an answer to no question");
    this.#greeted = true;
    if ("error" in received) {
      pending.reject(new SandboxError(received.error.code, storable(received.error.message)));
    } else {
      pending.resolve(received.result, body);
    }
    this.#pending.delete(received.id);
  }

  #tell(news: (listener: ChannelListener) => void): void {
    if (this.#listener) news(this.#listener);
    else this.#undelivered.push(news);
  }

  #lose(
    reason: string,
    { cause, replaced = false }: { cause?: unknown; replaced?: boolean } = {},
  ): void {
    if (this.#closed) return;
    this.close(new SandboxError("closed", reason, { cause }));
    this.#tell((listener) => listener.lost(reason, replaced));
  }
}

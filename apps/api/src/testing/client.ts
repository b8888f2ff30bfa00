import { EventSourceParserStream } from "eventsource-parser/stream";
import { WebSocket } from "ws";
import { API_ROOT } from "../routes.ts";

type HeaderValues = Record<string, string>;

export interface Reply<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and otherwise bytes. */
  body: Body;
}

export interface OpenStream {
  status: number;
  headers: Headers;
  /** Grows as messages arrive. `event` is undefined for those of the log. */
  messages: { event?: string; id?: string; data: unknown }[];
  ended: Promise<void>;
  close(): void;
}

export interface OpenTerminal {
  socket: WebSocket;
  /** All the output so far. */
  output: string;
  controls: unknown[];
  /** Resolves to the close code. */
  closed: Promise<number>;
}

/** Calls the API as one caller would, by paths under its root. */
export class Client {
  readonly #root: string;
  readonly #headers: HeaderValues;

  constructor(url: string, headers: HeaderValues = {}) {
    this.#root = url + API_ROOT;
    this.#headers = headers;
  }

  static bearing(url: string, token: string): Client {
    return new Client(url, { Authorization: `Bearer ${token}` });
  }

  get<Body>(path: string): Promise<Reply<Body>> {
    return this.send("GET", path);
  }

  post<Body>(path: string, body?: unknown): Promise<Reply<Body>> {
    return this.send("POST", path, body);
  }

  put<Body>(path: string, body?: unknown): Promise<Reply<Body>> {
    return this.send("PUT", path, body);
  }

  /** Sends bytes as they are, and anything else as JSON. */
  async send<Body>(
    method: string,
    path: string,
    body?: unknown,
    headers: HeaderValues = {},
  ): Promise<Reply<Body>> {
    const asJson = body !== undefined && !(body instanceof Uint8Array);
    const reply = await fetch(this.#root + path, {
      method,
      headers: {
        ...(asJson && { "Content-Type": "application/json" }),
        ...this.#headers,
        ...headers,
      },
      body: asJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const isJson =
      bytes.length > 0 && reply.headers.get("Content-Type")?.includes("application/json");
    const parsed = isJson ? JSON.parse(bytes.toString()) : bytes;
    return { status: reply.status, headers: reply.headers, body: parsed };
  }

  async follow(path: string, extra: HeaderValues = {}): Promise<OpenStream> {
    const stop = new AbortController();
    const { status, headers, body } = await fetch(this.#root + path, {
      headers: { ...this.#headers, ...extra, Accept: "text/event-stream" },
      signal: stop.signal,
    });
    const messages: OpenStream["messages"] = [];
    const read = async (): Promise<void> => {
      const text = body?.pipeThrough(new TextDecoderStream());
      for await (const message of text?.pipeThrough(new EventSourceParserStream()) ?? []) {
        messages.push({ ...message, data: JSON.parse(message.data) });
      }
    };
    return { status, headers, messages, ended: read().catch(() => {}), close: () => stop.abort() };
  }

  /** Rejects with `{status}` if the upgrade is refused. */
  attach(path: string, extra: HeaderValues = {}): Promise<OpenTerminal> {
    const socket = new WebSocket(this.#root + path, { headers: { ...this.#headers, ...extra } });
    const closed = new Promise<number>((resolve) => socket.on("close", resolve));
    const terminal: OpenTerminal = { socket, output: "", controls: [], closed };
    socket.on("message", (frame, isBinary) => {
      if (isBinary) terminal.output += frame.toString();
      else terminal.controls.push(JSON.parse(frame.toString()));
    });
    return new Promise((resolve, reject) => {
      socket.on("open", () => resolve(terminal)).on("error", reject);
      socket.on("unexpected-response", (_request, { statusCode }) => {
        reject({ status: statusCode });
        socket.terminate();
      });
    });
  }
}

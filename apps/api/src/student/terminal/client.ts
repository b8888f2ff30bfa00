import { type TerminalControl, terminalControl } from "@shellyard/protocol";
import type { WebSocket } from "ws";

/** Well inside the minute after which proxies drop a silent connection. */
const PING_MS = 20_000;
const MAX_MISSED_PINGS = 3;
/** Faster input waits in the network, so that one client cannot swamp Redis and a worker. */
const INPUT_BYTES_A_MS = 1_000;
const INPUT_BURST_MS = 250;
/** What a frame costs besides its bytes. */
const FRAME_BYTES = 200;

export interface ClientListener {
  onInput(bytes: Uint8Array): void;
  onResize(cols: number, rows: number): void;
  onFocus(): void;
  /** `delivered` has grown. */
  onDelivered(): void;
}

/** The client's end of a terminal: reads its frames, and knows how much of the output it has. */
export class TerminalClient {
  readonly #socket: WebSocket;
  readonly #listener: ClientListener;
  #sent = 0;
  #flushed = 0;
  /** Undefined for a client that has never acked. */
  #drawn: number | undefined;
  #missedPings = 0;
  /** When the input so far would have ended, had it come at the allowed rate. */
  #inputDue = 0;

  constructor(socket: WebSocket, listener: ClientListener) {
    this.#socket = socket;
    this.#listener = listener;
    const pings = setInterval(() => this.#ping(), PING_MS);
    socket.on("close", () => clearInterval(pings));
    socket.on("pong", () => {
      this.#missedPings = 0;
    });
    socket.on("message", (frame: Buffer, isBinary) => {
      this.#throttle(frame.length);
      if (isBinary) listener.onInput(frame);
      else this.#control(frame.toString());
    });
  }

  /** Bytes of output so far. */
  get sent(): number {
    return this.#sent;
  }

  /** How many of them the client has. Acks for bytes that have not left here do not count. */
  get delivered(): number {
    return Math.min(this.#flushed, this.#drawn ?? this.#flushed);
  }

  send(bytes: Uint8Array): void {
    this.#sent += bytes.length;
    this.#socket.send(bytes, () => {
      this.#flushed += bytes.length;
      this.#listener.onDelivered();
    });
  }

  #control(text: string): void {
    const control = parseControl(text);
    if (control?.type === "resize") {
      this.#listener.onResize(control.cols, control.rows);
    } else if (control?.type === "focus") {
      this.#listener.onFocus();
    } else if (control?.type === "ack") {
      this.#drawn = (this.#drawn ?? 0) + control.bytes;
      this.#listener.onDelivered();
    } else {
      const message =
        "A text frame must be a valid resize, focus or ack. Send keys as binary frames.";
      this.#socket.send(JSON.stringify({ type: "error", message }));
    }
  }

  #throttle(bytes: number): void {
    const now = performance.now();
    this.#inputDue = Math.max(this.#inputDue, now) + (bytes + FRAME_BYTES) / INPUT_BYTES_A_MS;
    const early = this.#inputDue - now - INPUT_BURST_MS;
    if (early <= 0 || this.#socket.isPaused) return;
    this.#socket.pause();
    setTimeout(() => this.#socket.resume(), early);
  }

  #ping(): void {
    if (this.#missedPings++ < MAX_MISSED_PINGS) this.#socket.ping();
    else this.#socket.terminate();
  }
}

function parseControl(text: string): TerminalControl | undefined {
  try {
    return terminalControl.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

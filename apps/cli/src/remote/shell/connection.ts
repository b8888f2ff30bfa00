import { addAbortListener } from "node:events";
import { LIMITS, type TerminalControl } from "@shellyard/protocol";
import { WebSocket } from "ws";
import type { Lab } from "../api/client.ts";

const ACK_BYTES = 4 * 1024;
/**
 * Three of the lab's ping intervals. A connection that is lost while a laptop sleeps raises no
 * error.
 */
const SILENCE_MS = 60_000;
const GOODBYE_MS = 1_000;

export interface ConnectionListener {
  /** `onDrawn` lets the lab send more, so a slow terminal is never sent a backlog. */
  onOutput(bytes: Buffer, onDrawn: () => void): void;
  /** The first screen has been drawn. */
  onAttached(): void;
}

/** One connection to a session's terminal. */
export class Connection {
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  readonly #socket: WebSocket;
  #attached = false;
  #unacked = 0;

  constructor(lab: Lab, url: string, listener: ConnectionListener, leaving: AbortSignal) {
    const socket = new WebSocket(url, { headers: lab.headers });
    this.#socket = socket;
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    const leave = addAbortListener(leaving, () => {
      // Closed in good order, so that the last keys arrive.
      socket.close();
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
    });
    this.closed = new Promise((resolve) => {
      socket.on("close", (code) => {
        clearTimeout(silence);
        leave[Symbol.dispose]();
        resolve(code);
      });
    });
    // A close follows every error.
    socket.on("error", () => {});
    socket.on("ping", () => silence.refresh());
    socket.on("open", () => {
      this.resize();
      this.#control({ type: "ack", bytes: 0 });
    });
    socket.on("message", (frame: Buffer, isBinary) => {
      silence.refresh();
      if (!isBinary || leaving.aborted) return;
      listener.onOutput(frame, () => this.#acknowledge(frame.length));
      if (this.#attached) return;
      this.#attached = true;
      listener.onAttached();
    });
  }

  /** Resolves when the keys have left, or have been dropped because the connection is down. */
  type(keys: Uint8Array): Promise<void> {
    return new Promise((resolve) => {
      if (this.#isOpen && keys.length > 0) this.#socket.send(keys, () => resolve());
      else resolve();
    });
  }

  resize(): void {
    const { columns, rows } = process.stdout;
    if (!columns || !rows) return;
    const cols = Math.min(Math.max(columns, 2), LIMITS.terminalColumns);
    this.#control({ type: "resize", cols, rows: Math.min(rows, LIMITS.terminalRows) });
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  #acknowledge(bytes: number): void {
    this.#unacked += bytes;
    if (this.#unacked < ACK_BYTES) return;
    this.#control({ type: "ack", bytes: this.#unacked });
    this.#unacked = 0;
  }

  #control(message: TerminalControl): void {
    if (this.#isOpen) this.#socket.send(JSON.stringify(message));
  }
}

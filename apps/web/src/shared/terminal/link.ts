import { retryDelay, TERMINAL_CLOSED, type TerminalControl } from "@shellyard/protocol";
import type { Terminal } from "@xterm/xterm";

export type LinkStatus = "connecting" | "connected" | "reconnecting" | "closed";

type Screen = Pick<Terminal, "cols" | "rows" | "write" | "onData" | "onBinary" | "onResize">;

const ACK_BYTES = 4 * 1024;
const FRAME_BYTES = 64 * 1024;
const FULL_RESET = "\x1bc";
/** How a terminal's answer to a query begins. */
const REPORT_STARTS = ["\x1b[", "\x1b]", "\x1bP"];
const FINAL_CODES: number[] = Object.values(TERMINAL_CLOSED);

/** Joins a screen to a session's shell, and joins them again whenever the connection drops. */
export class TerminalLink {
  readonly #url: string;
  readonly #screen: Screen;
  readonly #onStatus: (status: LinkStatus) => void;
  readonly #listeners: { dispose(): void }[];
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #replaying = false;
  /** Keys typed before the first connection. Those typed during a reconnection are dropped. */
  #typedAhead: Uint8Array<ArrayBuffer>[] | undefined = [];

  constructor(url: string, screen: Screen, onStatus: (status: LinkStatus) => void) {
    this.#url = url;
    this.#screen = screen;
    this.#onStatus = onStatus;
    this.#listeners = [
      screen.onData((text) => {
        // Queries in a replayed screen were answered when they were first drawn.
        if (this.#replaying && REPORT_STARTS.some((start) => text.startsWith(start))) return;
        this.#type(new TextEncoder().encode(text));
      }),
      screen.onBinary((text) => this.#type(Uint8Array.from(text, (byte) => byte.charCodeAt(0)))),
      screen.onResize(() => this.sendSize()),
    ];
    onStatus("connecting");
    this.connect();
  }

  sendSize(): void {
    this.#control({ type: "resize", cols: this.#screen.cols, rows: this.#screen.rows });
  }

  /** Makes this terminal the one that the tutor follows. */
  sendFocus(): void {
    this.#control({ type: "focus" });
  }

  close(): void {
    clearTimeout(this.#retry);
    for (const listener of this.#listeners) listener.dispose();
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  connect(): void {
    const socket = new WebSocket(this.#url);
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    let first = true;
    let unacked = 0;

    socket.onopen = () => {
      this.sendSize();
      this.#control({ type: "ack", bytes: 0 });
    };
    socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (socket !== this.#socket || !(data instanceof ArrayBuffer)) return;
      const replay = first;
      first = false;
      if (replay) this.#beginReplay();
      this.#screen.write(new Uint8Array(data), () => {
        if (replay) this.#replaying = false;
        unacked += data.byteLength;
        if (socket !== this.#socket || unacked < ACK_BYTES) return;
        this.#control({ type: "ack", bytes: unacked });
        unacked = 0;
      });
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      if (FINAL_CODES.includes(code)) return this.#onStatus("closed");
      this.#onStatus("reconnecting");
      this.#retry = setTimeout(() => this.connect(), retryDelay(this.#failures++));
    };
  }

  /** A connection's first frame draws the whole screen. The old one stays up until it comes. */
  #beginReplay(): void {
    this.#screen.write(FULL_RESET, () => {
      this.#replaying = true;
    });
    this.#failures = 0;
    this.#onStatus("connected");
    const waiting = this.#typedAhead ?? [];
    this.#typedAhead = undefined;
    for (const bytes of waiting) this.#type(bytes);
  }

  #type(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.#typedAhead) this.#typedAhead.push(bytes);
    else {
      for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
        this.#send(bytes.subarray(start, start + FRAME_BYTES));
      }
    }
  }

  #control(message: TerminalControl): void {
    this.#send(JSON.stringify(message));
  }

  #send(frame: string | Uint8Array<ArrayBuffer>): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
  }
}

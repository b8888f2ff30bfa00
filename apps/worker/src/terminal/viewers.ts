import type { Bus, ViewerMessage } from "@shellyard/bus";
import type { Terminal } from "@shellyard/sandbox";

/** A viewer with this much output unacknowledged is skipped until it catches up. */
const WINDOW_BYTES = 1024 * 1024;
/** Of each kind. One whose API died goes unnoticed until there is output: the oldest makes way. */
const MAX_VIEWERS = 16;
const RESET_TERMINAL = Buffer.from("\x1bc");

/** A watcher does not choose the terminal's size, so its output says what that is. */
function sizeFor({ readOnly }: Viewer, { cols, rows }: Terminal["size"]): Buffer {
  return Buffer.from(readOnly ? `\x1b[8;${rows};${cols}t` : "");
}

interface Viewer {
  id: string;
  readOnly: boolean;
  sent: number;
  acked: number;
  /** `live` gets output as it comes, an array gathers it while the screen is drawn. */
  feed: "live" | "behind" | Uint8Array[];
}

/** Everyone who has a session's terminal open. A slow one never holds back the shell. */
export class Viewers {
  readonly #bus: Bus;
  readonly #terminal: Terminal;
  readonly #viewers = new Map<string, Viewer>();

  constructor(bus: Bus, terminal: Terminal) {
    this.#bus = bus;
    this.#terminal = terminal;
    terminal.on("output", (bytes) => {
      for (const viewer of this.#viewers.values()) this.#show(viewer, bytes);
    });
    terminal.on("resize", (size) => {
      for (const watcher of this.#those({ readOnly: true })) {
        this.#show(watcher, sizeFor(watcher, size));
      }
    });
  }

  /** Whether the student has the terminal open. */
  get inUse(): boolean {
    return this.#those({ readOnly: false }).length > 0;
  }

  /** Whether a message is input that will reach the shell. */
  isKeystroke(message: ViewerMessage): boolean {
    return message.type === "input" && this.#viewers.get(message.viewerId)?.readOnly === false;
  }

  receive(message: ViewerMessage): void {
    const viewer = this.#viewers.get(message.viewerId);
    if (message.type === "attach") this.#attach(message.viewerId, message.readOnly);
    else if (message.type === "detach") this.#viewers.delete(message.viewerId);
    else if (!viewer) this.#close(message.viewerId);
    else if (message.type === "ack") this.#acknowledge(viewer, message.bytes);
    else if (viewer.readOnly) return;
    else if (message.type === "input") this.#terminal.write(message.bytes);
    else this.#terminal.resize(message.cols, message.rows);
  }

  closeAll(): void {
    for (const id of this.#viewers.keys()) this.#close(id);
  }

  #those({ readOnly }: { readOnly: boolean }): Viewer[] {
    return [...this.#viewers.values()].filter((viewer) => viewer.readOnly === readOnly);
  }

  #attach(id: string, readOnly: boolean): void {
    const oldest = this.#those({ readOnly }).at(-MAX_VIEWERS);
    if (oldest) this.#close(oldest.id);
    const viewer: Viewer = { id, readOnly, sent: 0, acked: 0, feed: "behind" };
    this.#viewers.set(id, viewer);
    this.#redraw(viewer);
  }

  #acknowledge(viewer: Viewer, bytes: number): void {
    viewer.acked = Math.min(viewer.sent, viewer.acked + bytes);
    const caughtUp = viewer.sent - viewer.acked < WINDOW_BYTES / 4;
    if (viewer.feed === "behind" && caughtUp) this.#redraw(viewer);
  }

  #redraw(viewer: Viewer): void {
    const since: Uint8Array[] = [];
    viewer.feed = since;
    this.#terminal.screen().then(
      (screen) => {
        viewer.feed = "live";
        const size = sizeFor(viewer, screen);
        this.#show(viewer, Buffer.concat([RESET_TERMINAL, size, screen.bytes, ...since]));
      },
      () => this.#close(viewer.id),
    );
  }

  #show(viewer: Viewer, bytes: Uint8Array): void {
    if (Array.isArray(viewer.feed)) viewer.feed.push(bytes);
    if (viewer.feed !== "live") return;
    void this.#bus.terminals
      .send(viewer.id, { type: "output", offset: viewer.sent, bytes })
      .then((heard) => heard || this.#close(viewer.id));
    viewer.sent += bytes.length;
    if (viewer.sent - viewer.acked > WINDOW_BYTES) viewer.feed = "behind";
  }

  #close(id: string): void {
    this.#viewers.delete(id);
    void this.#bus.terminals.send(id, { type: "closed" });
  }
}

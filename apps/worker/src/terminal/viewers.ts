import type { Bus, ViewerMessage } from "@shellyard/bus";
import type { Terminal, Terminals } from "@shellyard/sandbox";

/** A viewer with this much output unacknowledged is skipped until it catches up. */
const WINDOW_BYTES = 1024 * 1024;
/**
 * The most viewers of each kind at one terminal. The oldest is dropped to make room, since a viewer
 * whose API process died is not noticed until there is output.
 */
const MAX_VIEWERS = 16;
const ESCAPE = 0x1b;
const RESET_TERMINAL = Buffer.from("\x1bc");

/** A watcher does not choose the terminal's size, so its output says what that is. */
function sizeFor({ readOnly }: Viewer, { cols, rows }: Terminal["size"]): Buffer {
  return Buffer.from(readOnly ? `\x1b[8;${rows};${cols}t` : "");
}

interface Viewer {
  id: string;
  readOnly: boolean;
  terminal: Terminal;
  /** Whether the viewer follows when the student switches to another terminal. */
  follows: boolean;
  /** Whether the viewer has said what size its screen is. */
  isSized: boolean;
  sent: number;
  acked: number;
  /** `live` gets output as it comes, an array gathers it while the screen is drawn. */
  feed: "live" | "behind" | Uint8Array[];
}

/** Everyone who has one of a session's terminals open. A slow one never holds back the shell. */
export class Viewers {
  readonly #bus: Bus;
  readonly #terminals: Terminals;
  readonly #viewers = new Map<string, Viewer>();

  constructor(bus: Bus, terminals: Terminals) {
    this.#bus = bus;
    this.#terminals = terminals;
    terminals.each((terminal) => this.#serve(terminal));
    terminals.on("select", (terminal) => {
      for (const viewer of this.#viewers.values()) {
        if (!viewer.follows) continue;
        viewer.terminal = terminal;
        if (viewer.feed !== "behind") this.#redraw(viewer);
      }
    });
  }

  /** Whether the student has a terminal open. */
  get inUse(): boolean {
    return this.#viewers.values().some(({ readOnly }) => !readOnly);
  }

  /** Whether a message is input that will reach the shell. */
  isKeystroke(message: ViewerMessage): boolean {
    return message.type === "input" && this.#viewers.get(message.viewerId)?.readOnly === false;
  }

  receive(message: ViewerMessage): void {
    const viewer = this.#viewers.get(message.viewerId);
    if (message.type === "attach") this.#attach(message);
    else if (message.type === "detach") this.#viewers.delete(message.viewerId);
    else if (!viewer) this.#close(message.viewerId);
    else if (message.type === "ack") this.#acknowledge(viewer, message.bytes);
    else if (viewer.readOnly) return;
    else if (message.type === "input") this.#type(viewer.terminal, message.bytes);
    else if (message.type === "focus") this.#terminals.select(viewer.terminal.number);
    else this.#resize(viewer, message);
  }

  closeAll(): void {
    for (const id of this.#viewers.keys()) this.#close(id);
  }

  #serve(terminal: Terminal): void {
    terminal.on("output", (bytes) => {
      for (const viewer of this.#at(terminal)) this.#show(viewer, bytes);
    });
    terminal.on("resize", (size) => {
      for (const viewer of this.#at(terminal)) {
        if (viewer.readOnly) this.#show(viewer, sizeFor(viewer, size));
      }
    });
    terminal.on("close", () => {
      for (const { id } of this.#at(terminal)) this.#close(id, "gone");
    });
  }

  #at(terminal: Terminal): Viewer[] {
    return [...this.#viewers.values()].filter((viewer) => viewer.terminal === terminal);
  }

  #attach({ viewerId: id, readOnly, terminal: number }: ViewerMessage & { type: "attach" }): void {
    const follows = number === undefined;
    const terminal = follows ? this.#terminals.current : this.#terminals.find(number);
    if (!terminal) {
      this.#close(id, "gone");
      return;
    }
    const oldest = this.#at(terminal)
      .filter((other) => other.readOnly === readOnly)
      .at(-MAX_VIEWERS);
    if (oldest) this.#close(oldest.id);
    const fresh = { isSized: false, sent: 0, acked: 0, feed: "behind" } as const;
    const viewer: Viewer = { id, readOnly, terminal, follows, ...fresh };
    this.#viewers.set(id, viewer);
    this.#redraw(viewer);
  }

  #resize(viewer: Viewer, { cols, rows }: Terminal["size"]): void {
    const drawnFor = viewer.terminal.size.cols;
    viewer.terminal.resize(cols, rows);
    // A first screen that was drawn for another width has wrapped where the shell does not expect,
    // so the shell would repaint its prompt in the wrong place.
    if (!viewer.isSized && cols !== drawnFor && viewer.feed !== "behind") this.#redraw(viewer);
    viewer.isSized = true;
  }

  #type(terminal: Terminal, bytes: Uint8Array): void {
    // A screen answers a program's queries by itself, even when it is hidden, and in this form.
    if (bytes[0] !== ESCAPE) this.#terminals.select(terminal.number);
    terminal.write(bytes);
  }

  #acknowledge(viewer: Viewer, bytes: number): void {
    viewer.acked = Math.min(viewer.sent, viewer.acked + bytes);
    const caughtUp = viewer.sent - viewer.acked < WINDOW_BYTES / 4;
    if (viewer.feed === "behind" && caughtUp) this.#redraw(viewer);
  }

  #redraw(viewer: Viewer): void {
    const since: Uint8Array[] = [];
    viewer.feed = since;
    viewer.terminal.screen().then(
      (screen) => {
        // The viewer has switched to another terminal meanwhile.
        if (viewer.feed !== since) return;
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
      .then((isDelivered) => isDelivered || this.#close(viewer.id));
    viewer.sent += bytes.length;
    if (viewer.sent - viewer.acked > WINDOW_BYTES) viewer.feed = "behind";
  }

  #close(id: string, type: "closed" | "gone" = "closed"): void {
    this.#viewers.delete(id);
    void this.#bus.terminals.send(id, { type });
  }
}

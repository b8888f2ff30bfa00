import { matchShellWidths } from "@shellyard/protocol";
import serialize from "@xterm/addon-serialize";
import xterm from "@xterm/headless";

const SCROLLBACK_LINES = 500;
const MAX_CELL_CHARS = 32;
const SHOW_CURSOR = 25;
const SGR_MOUSE = 1006;
const TITLES_AND_LINKS = [0, 1, 2, 8];

/** xterm without a display, closed to the sequences that would cost it unbounded time or memory. */
export class Emulator {
  readonly #terminal: xterm.Terminal;
  readonly #serializer = new serialize.SerializeAddon();
  /** State that the serializer leaves out, as the sequences that set it. */
  readonly #extras = new Map<number | "margins", string>();

  constructor(cols: number, rows: number) {
    const options = {
      scrollback: SCROLLBACK_LINES,
      allowProposedApi: true,
      logLevel: "off",
    } as const;
    this.#terminal = new xterm.Terminal({ cols, rows, ...options });
    matchShellWidths(this.#terminal.unicode);
    this.#terminal.loadAddon(this.#serializer);
    this.#trackExtras();
    this.#refuseExcess();
  }

  /** Draws before it returns, so that the caller can time it and catch what it throws. */
  write(bytes: Uint8Array): void {
    this.#writeNow(bytes);
    // Combining characters pile up in one cell without limit, until a control character comes.
    if (this.#longestCellAtCursor() > MAX_CELL_CHARS) this.#writeNow("\0");
  }

  resize(cols: number, rows: number): void {
    this.#terminal.resize(cols, rows);
    this.#extras.delete("margins");
  }

  serialize(): string {
    return this.#serializer.serialize() + [...this.#extras.values()].join("");
  }

  #writeNow(data: Uint8Array | string): void {
    // xterm puts off every write to a timer, but for the first after a key press.
    this.#terminal.input("", true);
    this.#terminal.write(data);
  }

  #longestCellAtCursor(): number {
    const { active } = this.#terminal.buffer;
    const line = active.getLine(active.baseY + active.cursorY);
    const length = (back: number) => line?.getCell(active.cursorX - back)?.getChars().length ?? 0;
    return Math.max(length(0), length(1), length(2));
  }

  #trackExtras(): void {
    const { parser } = this.#terminal;
    for (const final of ["h", "l"]) {
      parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        for (const mode of [SHOW_CURSOR, SGR_MOUSE]) {
          if (modes.includes(mode)) this.#extras.set(mode, `\x1b[?${mode}${final}`);
        }
        return false;
      });
    }
    parser.registerCsiHandler({ final: "r" }, ([top = 0, bottom = 0]) => {
      // Setting the margins moves the cursor, so it is saved around them.
      this.#extras.set("margins", `\x1b7\x1b[${top};${bottom}r\x1b8`);
      return false;
    });
    const reset = () => {
      this.#extras.clear();
      return false;
    };
    parser.registerEscHandler({ final: "c" }, reset);
    parser.registerCsiHandler({ intermediates: "!", final: "p" }, reset);
    this.#terminal.buffer.onBufferChange(() => this.#extras.delete("margins"));
  }

  /** A handler that returns true keeps the sequence from xterm. */
  #refuseExcess(): void {
    const terminal = this.#terminal;
    const { parser } = terminal;
    // xterm would carry out `ESC [ 2000000000 S` one line at a time.
    for (const final of "LMST")
      parser.registerCsiHandler({ final }, ([count]) => Number(count) > terminal.rows);
    for (const final of "IZb")
      parser.registerCsiHandler({ final }, ([count]) => Number(count) > terminal.cols);
    parser.registerCsiHandler({ final: "b" }, () => this.#longestCellAtCursor() > 1);
    for (const kind of TITLES_AND_LINKS) parser.registerOscHandler(kind, () => true);
  }
}

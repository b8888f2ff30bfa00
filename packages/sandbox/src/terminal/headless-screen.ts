// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are the subject.
import serialize from "@xterm/addon-serialize";
import xterm from "@xterm/headless";
import type { Screen } from "../types.ts";

const SCROLLBACK_LINES = 500;
/** xterm yields to the event loop between writes, never inside one. */
const SLICE_BYTES = 1024;
const TAIL_BYTES = 512;
/** An escape sequence or a UTF-8 character that lacks its end, in text with one byte a character. */
const UNFINISHED =
  /(?:\x1b(?:\[[0-?]*[ -/]*|[\]P][^\x07\x1b]*\x1b?|[ -/]*)|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;
const SHOW_CURSOR = 25;
const SGR_MOUSE = 1006;

/** What the student's terminal shows, kept for whoever looks in later. It answers no queries. */
export class HeadlessScreen {
  readonly #terminal: xterm.Terminal;
  readonly #serializer = new serialize.SerializeAddon();
  /** State that the serializer leaves out, as the sequences that set it. */
  readonly #extras = new Map<number | "margins", string>();
  #offset = 0;
  #tail = "";

  constructor(cols: number, rows: number) {
    const options = {
      scrollback: SCROLLBACK_LINES,
      allowProposedApi: true,
      logLevel: "off",
    } as const;
    this.#terminal = new xterm.Terminal({ cols, rows, ...options });
    this.#terminal.loadAddon(this.#serializer);
    this.#trackExtras();
    this.#refuseHugeRepeats();
  }

  /** How many bytes have been written. */
  get offset(): number {
    return this.#offset;
  }

  write(bytes: Buffer): void {
    this.#offset += bytes.length;
    this.#tail = (this.#tail + bytes.subarray(-TAIL_BYTES).toString("latin1")).slice(-TAIL_BYTES);
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      this.#terminal.write(bytes.subarray(start, start + SLICE_BYTES));
    }
  }

  /** Calls back when all that was written is on the screen, and nothing that is written later. */
  whenDrawn(callback: () => void): void {
    this.#terminal.write("", callback);
  }

  resize(cols: number, rows: number): void {
    this.whenDrawn(() => {
      this.#terminal.resize(cols, rows);
      this.#extras.delete("margins");
    });
  }

  capture(): Promise<Screen> {
    const offset = this.#offset;
    // The output that follows the screen will finish this.
    const unfinished = Buffer.from(UNFINISHED.exec(this.#tail)?.[0] ?? "", "latin1");
    return new Promise((resolve) => {
      this.whenDrawn(() => {
        const drawing = this.#serializer.serialize() + [...this.#extras.values()].join("");
        const { cols, rows } = this.#terminal;
        resolve({ bytes: Buffer.concat([Buffer.from(drawing), unfinished]), offset, cols, rows });
      });
    });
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

  /** xterm carries out `ESC [ 2000000000 S` one line at a time, which would stop the worker. */
  #refuseHugeRepeats(): void {
    const terminal = this.#terminal;
    const refuse = (finals: string, most: () => number) => {
      for (const final of finals) {
        terminal.parser.registerCsiHandler({ final }, ([count]) => Number(count) > most());
      }
    };
    refuse("LMST", () => terminal.rows);
    refuse("IZb", () => terminal.cols);
  }
}

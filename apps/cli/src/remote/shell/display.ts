// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are the subject.
import type { Writable } from "node:stream";
import { paint } from "../terminal/output.ts";

const FULL_RESET = Buffer.from("\x1bc");
const SCREEN_SWITCH = /\x1b(?:\[\?(?:1049|1047|47)[hl]|c)/g;
const LONGEST_SWITCH = 8;
const LEAVE_FULL_SCREEN = "\x1b[?1049l";
/** What programs change: margins, colours, character set, keypad, cursor, mouse and pasting. */
const PLAIN_MODES =
  "\x1b7\x1b[r\x1b8\x1b[0m\x1b(B\x0f\x1b>\x1b[4l\x1b[?1l\x1b[?7h\x1b[?25h" +
  "\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1004l\x1b[?1006l\x1b[?2004l";

/** The user's terminal, while it shows the sandbox's. */
export class Display {
  readonly #screen: Writable & { isTTY?: boolean };
  #fullScreen = false;
  #tail = "";

  constructor(screen: Writable & { isTTY?: boolean }) {
    this.#screen = screen;
  }

  draw(bytes: Buffer, onDrawn: () => void): void {
    // A whole screen comes with a reset, which would wipe the user's own scrollback. It is drawn
    // from the cursor down instead.
    const isWhole = bytes.subarray(0, FULL_RESET.length).equals(FULL_RESET);
    if (isWhole) this.tidy();
    const drawing = isWhole ? bytes.subarray(FULL_RESET.length) : bytes;

    const text = this.#tail + drawing.toString("latin1");
    const last = text.match(SCREEN_SWITCH)?.at(-1);
    if (last) this.#fullScreen = last.endsWith("h");
    this.#tail = text.slice(-LONGEST_SWITCH);
    this.#screen.write(drawing, onDrawn);
  }

  /** Slips a line in above the cursor's, unless a program has the whole screen. */
  hint(text: string): void {
    if (!this.#screen.isTTY || this.#fullScreen) return;
    this.#screen.write(`\x1bD\x1b[A\x1b7\x1b[L\r${paint(text, "dim")}\x1b8\x1b[B`);
  }

  /** Undoes whatever the sandbox's programs have set, and starts a new line. */
  tidy(): void {
    if (!this.#screen.isTTY) return;
    this.#screen.write(`${this.#fullScreen ? LEAVE_FULL_SCREEN : ""}${PLAIN_MODES}\r\n\x1b[J`);
    this.#fullScreen = false;
    this.#tail = "";
  }
}

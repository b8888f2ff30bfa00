import { addAbortListener } from "node:events";
import {
  clearScreenDown,
  createInterface,
  emitKeypressEvents,
  type Interface,
  type Key,
  moveCursor,
  type ReadLineOptions,
} from "node:readline";
import { PassThrough } from "node:stream";
import { type Input, NO, YES } from "./input.ts";
import { enterRawMode, exitBy } from "./raw-mode.ts";

const HISTORY_LINES = 500;
const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
/** The line editor holds one line, so these stand in it for a paste's line breaks and tabs. */
const STAND_INS = { newline: "␤", tab: "␉" };

type Press = [text: string | undefined, key: Key];

interface KeyboardOptions {
  /** Called for Ctrl-C, which otherwise ends the process. */
  onInterrupt?(): void;
  /** What the up arrow recalls, the latest first. */
  history?: string[];
  /** What Tab completes. */
  words?: string[];
}

/**
 * A person at a terminal. Keys that are typed while nothing is being asked wait for the next line,
 * and never answer a `[y/N]` question that their typist had yet to see.
 */
export class Keyboard implements Input {
  readonly #screen = process.stderr.isTTY ? process.stderr : process.stdout;
  readonly #onInterrupt: () => void;
  readonly #words: string[];
  readonly #history: string[];
  readonly #typedAhead: Press[] = [];
  #hold: Disposable;
  #editor: Interface | undefined;
  #pasting = false;

  constructor({ onInterrupt, history = [], words = [] }: KeyboardOptions = {}) {
    this.#onInterrupt = onInterrupt ?? (() => exitBy("SIGINT"));
    this.#words = words;
    this.#history = history.map(withStandIns);
    this.#hold = this.#takeTerminal();
    emitKeypressEvents(process.stdin);
    process.stdin.on("keypress", this.#onKey).resume();
  }

  get prompting(): boolean {
    return this.#editor !== undefined;
  }

  async line(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    const completer = (typed: string): [string[], string] => [
      this.#words.filter((word) => word.startsWith(typed)),
      typed,
    ];
    const options = { history: [...this.#history], historySize: HISTORY_LINES, completer };
    const reading = this.#read({ ...options, prompt, output: this.#screen }, signal);
    this.#catchUp();
    const line = await reading;
    if (line?.trim() && line !== this.#history[0]) this.#history.unshift(line);
    return line?.replaceAll(STAND_INS.newline, "\n").replaceAll(STAND_INS.tab, "\t");
  }

  async secret(prompt: string): Promise<string | undefined> {
    this.#screen.write(prompt);
    const reading = this.#read({});
    this.#catchUp();
    const line = await reading;
    if (line !== undefined) this.#screen.write("\n");
    return line?.replaceAll(STAND_INS.newline, "");
  }

  async confirm(question: string, signal?: AbortSignal): Promise<boolean> {
    const prompt = `${question} [y/N] `;
    for (;;) {
      const answer = (await this.#read({ prompt, output: this.#screen }, signal)) ?? "";
      if (YES.test(answer) || NO.test(answer)) return YES.test(answer);
      // Ask again: "ok" or "sí" was not meant as a no, and nor was a question for the tutor.
      this.#screen.write("That is no answer, and was not sent. Type y for yes or n for no.\n");
    }
  }

  above(write: () => void): void {
    const rows = this.#editor?.getCursorPos().rows ?? 0;
    if (this.#editor) {
      moveCursor(this.#screen, -this.#screen.columns, -rows);
      clearScreenDown(this.#screen);
    }
    write();
    // The editor moves the cursor up by this many rows before it redraws.
    this.#screen.write("\n".repeat(rows));
    this.#editor?.prompt(true);
  }

  [Symbol.dispose](): void {
    this.#editor?.close();
    process.stdin.off("keypress", this.#onKey).pause();
    this.#hold[Symbol.dispose]();
  }

  #takeTerminal(): Disposable {
    const mark = (sequence: string) => this.#screen.isTTY && this.#screen.write(sequence);
    mark(MARK_PASTES.on);
    return enterRawMode(() => mark(MARK_PASTES.off));
  }

  async #read(
    options: Partial<ReadLineOptions>,
    signal?: AbortSignal,
  ): Promise<string | undefined> {
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    // It gets its keys from `#onKey`, and not straight from the terminal.
    const editor = createInterface({ ...options, input: new PassThrough(), terminal: true });
    let entered: string | undefined;
    editor.on("line", (line) => {
      entered = line;
      editor.close();
    });
    editor.on("close", () => {
      this.#editor = undefined;
      if (entered === undefined) this.#screen.write("\n");
      resolve(entered);
    });
    this.#editor = editor;
    editor.prompt();
    using _listener = signal && addAbortListener(signal, () => editor.close());
    return await promise;
  }

  #catchUp(): void {
    for (const press of this.#typedAhead.splice(0)) this.#type(press);
  }

  readonly #onKey = (text: string | undefined, key: Key): void => {
    if (key.name === "paste-start" || key.name === "paste-end") {
      this.#pasting = key.name === "paste-start";
    } else if (key.ctrl && key.name === "c") {
      this.#pasting = false;
      this.#typedAhead.length = 0;
      this.#onInterrupt();
    } else if (this.#pasting) {
      if (text) this.#type([withStandIns(text), {}]);
    } else if (key.ctrl && key.name === "z") {
      this.#suspend();
    } else {
      this.#type([text, key]);
    }
  };

  #type(press: Press): void {
    const [text, key] = press;
    if (this.#editor) this.#editor.write(text, key);
    else this.#typedAhead.push(press);
  }

  /**
   * Handles Ctrl-Z, which raw mode turns off: stops the process group, and returns when it is
   * resumed.
   */
  #suspend(): void {
    if (process.platform === "win32") return;
    this.#hold[Symbol.dispose]();
    process.kill(0, "SIGTSTP");
    this.#hold = this.#takeTerminal();
    this.#editor?.prompt(true);
  }
}

/** Also drops other control characters, since the editor prints its line as it is. */
function withStandIns(text: string): string {
  return text
    .replace(/\r\n?|\n/g, STAND_INS.newline)
    .replaceAll("\t", STAND_INS.tab)
    .replace(/\p{Cc}/gu, "");
}

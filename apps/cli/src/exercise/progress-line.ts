import { stripVTControlCharacters } from "node:util";

/** One line on standard error that says how far verifying has got. Only a terminal gets it. */
export class ProgressLine {
  readonly #total: number;
  readonly #done = new Map<string, number>();

  constructor(total: number) {
    this.#total = total;
  }

  show(slug: string, done: number): void {
    this.#done.set(slug, done);
    const sum = this.#done.values().reduce((all, one) => all + one, 0);
    const percent = Math.floor((100 * sum) / this.#total);
    this.#write(`Verifying: ${percent}% (${stripVTControlCharacters(slug)})`);
  }

  /** Clears the line, so that the exercise's result can be printed in its place. */
  finish(slug: string): void {
    this.#done.set(slug, 1);
    this.#write("");
  }

  #write(text: string): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, stderr.columns - 1));
    stderr.clearLine(1);
  }
}

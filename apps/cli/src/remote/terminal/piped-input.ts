import { addAbortListener } from "node:events";
import type { Readable, Writable } from "node:stream";
import { type Input, NO, YES } from "./input.ts";

const LONGEST_LINE = 100_000;

/** Lines from a pipe or a file, read only as they are needed. */
export class PipedInput implements Input {
  readonly prompting = false;
  readonly #source: Readable;
  readonly #questions: Writable;
  readonly #lines: AsyncGenerator<string, undefined>;
  /** The line that has been looked at, and not yet taken. */
  #next: Promise<IteratorResult<string, undefined>> | undefined;

  constructor(source: Readable, questions: Writable) {
    this.#source = source;
    this.#questions = questions;
    this.#lines = linesOf(source);
  }

  async line(_prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    const line = await this.#peek(signal);
    if (!signal?.aborted) this.#next = undefined;
    return line;
  }

  secret(prompt: string): Promise<string | undefined> {
    return this.line(prompt);
  }

  /** A line that is no answer counts as no, and is left for whoever reads next. */
  async confirm(question: string, signal?: AbortSignal): Promise<boolean> {
    this.#questions.write(`${question} [y/N] `);
    const endLine = (answer: string) => this.#questions.write(`${answer}\n`);
    using _listener = signal && addAbortListener(signal, () => endLine(""));
    const line = (await this.#peek(signal)) ?? "";
    if (signal?.aborted) return false;
    const yes = YES.test(line);
    if (yes || NO.test(line)) this.#next = undefined;
    endLine(yes ? "y" : "n");
    return yes;
  }

  above(write: () => void): void {
    write();
  }

  [Symbol.dispose](): void {
    this.#source.destroy();
  }

  async #peek(signal?: AbortSignal): Promise<string | undefined> {
    this.#next ??= this.#lines.next();
    const aborted = Promise.withResolvers<undefined>();
    using _listener = signal && addAbortListener(signal, () => aborted.resolve(undefined));
    const next = await Promise.race([aborted.promise, this.#next]);
    return signal?.aborted ? undefined : next?.value;
  }
}

async function* linesOf(source: Readable): AsyncGenerator<string, undefined> {
  // TextDecoder drops the byte order mark that Windows editors write.
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of source) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > LONGEST_LINE) {
      throw new Error(`A line of the input is longer than ${LONGEST_LINE} characters.`);
    }
  }
  if (rest) yield rest;
}

/** Where answers come from: a person at the keyboard, or lines in a pipe. */
export interface Input extends Disposable {
  /** The next line, or undefined at the end of the input. */
  line(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** The same, but it is neither shown nor remembered. */
  secret(prompt: string): Promise<string | undefined>;
  /** Asks a `[y/N]` question. Only "y" or "yes" is yes; an abort is no. */
  confirm(question: string, signal?: AbortSignal): Promise<boolean>;
  /** Writes whole lines without spoiling a prompt that is showing. */
  above(write: () => void): void;
  readonly prompting: boolean;
}

export const YES = /^\s*y(es)?\s*$/i;
export const NO = /^\s*(no?)?\s*$/i;

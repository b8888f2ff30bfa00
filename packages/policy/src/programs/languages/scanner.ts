/** A cursor over the text of a small program. */
export class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    return this.#at >= this.#text.length;
  }

  /** Looks at what a sticky pattern matches here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text)?.[0];
  }

  /** Consumes what a sticky pattern matches here. */
  take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    this.#at += text?.length ?? 0;
    return text;
  }

  /** Consumes text and its closing delimiter, and says whether that came. */
  skipTo(delimiter: string, kind: "regex" | "text"): boolean {
    while (!this.done) {
      if (this.peek(/./sy) === delimiter) return this.take(/./sy) !== undefined;
      if (kind === "regex" && this.peek(/\[/y)) {
        if (!this.take(BRACKETS)) return false;
      } else this.take(/\\?./sy);
    }
    return false;
  }
}

const BRACKETS = /\[\^?\]?(?:\[:\w+:\]|\[([.=]).\1\]|\[(?![:.=])|[^\][\n])*\]/y;

/** A file or a command that a sed or awk program uses, besides its input and output. */
export interface Reach {
  readonly kind: "read" | "write" | "append" | "shell" | "hidden";
  /** The path, or the shell command. Parts of it may be unknown. */
  readonly text: string;
}

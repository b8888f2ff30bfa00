/**
 * When a batch has more output than these two together, only its head and its tail are recorded.
 */
const HEAD_CHARS = 128 * 1024;
const TAIL_CHARS = 8 * 1024;
/**
 * Recorded heads are deducted from this allowance, which grows with each batch and each command. So
 * a program that prints without end is cut to a few pages a batch, and later work is recorded
 * whole.
 */
const ALLOWANCE_CHARS = 1024 * 1024;
const TOP_UP_CHARS = 8 * 1024;
/** Output this close together is one frame, as it was on the screen. */
const FRAME_MS = 16;
const LABEL_CHARS = 200;
/** Cancels any escape sequence that a cut left open, and its colours. */
const notice = (text: string): string => `\x18\x1b[0m\r\n[${text}]\r\n`;

type Frame = { ms: number; code: "o" | "r" | "m"; text: string };

/** Turns what a terminal shows into the event lines of an asciicast, a batch at a time. */
export class CastWriter {
  commands = 0;
  /** The time of the last frame that was taken. */
  lastMs = 0;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #frames: Frame[] = [];
  #allowance = ALLOWANCE_CHARS;
  #headLeft = HEAD_CHARS;
  #overflow: { ms: number; chars: number; tail: string } | undefined;

  output(ms: number, bytes: Uint8Array): void {
    const text = this.#decoder.decode(bytes, { stream: true });
    if (!this.#overflow && text.length <= Math.min(this.#headLeft, this.#allowance)) {
      this.#headLeft -= text.length;
      this.#allowance -= text.length;
      this.#show(ms, text);
    } else {
      const { chars = 0, tail = "" } = this.#overflow ?? {};
      this.#overflow = { ms, chars: chars + text.length, tail: (tail + text).slice(-TAIL_CHARS) };
    }
  }

  resize(ms: number, cols: number, rows: number): void {
    this.#add({ ms, code: "r", text: `${cols}x${rows}` });
  }

  /** Marks the end of a command. */
  mark(ms: number, command: string): void {
    this.#add({ ms, code: "m", text: command.slice(0, LABEL_CHARS) });
    this.#topUp(HEAD_CHARS);
  }

  /** The lines since the last call. */
  take(): string {
    this.#endOverflow();
    this.#headLeft = HEAD_CHARS;
    this.#topUp(TOP_UP_CHARS);
    const frames = this.#frames.splice(0);
    this.lastMs = frames.at(-1)?.ms ?? this.lastMs;
    this.commands += frames.filter(({ code }) => code === "m").length;
    return frames.map(toLine).join("");
  }

  #topUp(chars: number): void {
    this.#allowance = Math.min(this.#allowance + chars, ALLOWANCE_CHARS);
  }

  #add(frame: Frame): void {
    this.#endOverflow();
    this.#frames.push(frame);
  }

  #show(ms: number, text: string): void {
    const last = this.#frames.at(-1);
    if (last?.code === "o" && ms - last.ms < FRAME_MS) last.text += text;
    else if (text) this.#frames.push({ ms, code: "o", text });
  }

  #endOverflow(): void {
    if (!this.#overflow) return;
    const { ms, chars, tail } = this.#overflow;
    const lost = chars - tail.length;
    this.#overflow = undefined;
    this.#show(ms, lost > 0 ? notice(`${lost} characters were not recorded.`) + tail : tail);
  }
}

function toLine({ ms, code, text }: Frame): string {
  return `${JSON.stringify([Math.round(ms) / 1_000, code, text.toWellFormed()])}\n`;
}

import { LIMITS } from "@shellyard/protocol";

/** Of more output than these two in one batch, the middle is left out. */
const HEAD_CHARS = 128 * 1024;
const TAIL_CHARS = 8 * 1024;
/** Output this close together is one frame, as it was on the screen. */
const FRAME_MS = 16;
const LABEL_CHARS = 200;
/** Cancels any escape sequence that a cut left open, and its colours. */
const notice = (text: string): string => `\x18\x1b[0m\r\n[${text}]\r\n`;

type Frame = { ms: number; code: "o" | "r" | "m"; text: string };

/** Turns what a terminal shows into the event lines of an asciicast, a batch at a time. */
export class Reel {
  commands = 0;
  truncated = false;
  /** The time of the last frame that was taken. */
  lastMs = 0;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #bytesLeft: number;
  #frames: Frame[] = [];
  #headLeft = HEAD_CHARS;
  #overflow: { ms: number; chars: number; tail: string } | undefined;

  constructor(maxBytes: number = LIMITS.recordingBytes) {
    this.#bytesLeft = maxBytes;
  }

  output(ms: number, bytes: Uint8Array): void {
    if (this.truncated) return;
    const text = this.#decoder.decode(bytes, { stream: true });
    if (!this.#overflow && text.length <= this.#headLeft) {
      this.#headLeft -= text.length;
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
  }

  /** The lines since the last call. */
  take(): string {
    this.#endOverflow();
    this.#headLeft = HEAD_CHARS;
    let lines = "";
    for (const frame of this.#frames.splice(0)) {
      const line = toLine(frame);
      this.lastMs = frame.ms;
      this.#bytesLeft -= Buffer.byteLength(line);
      if (this.#bytesLeft < 0) {
        this.truncated = true;
        const text = notice("The recording is full, and stops here.");
        return lines + toLine({ ms: frame.ms, code: "o", text });
      }
      if (frame.code === "m") this.commands++;
      lines += line;
    }
    return lines;
  }

  #add(frame: Frame): void {
    if (this.truncated) return;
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

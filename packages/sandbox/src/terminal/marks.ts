import { storable } from "@shellyard/protocol";
import { KIB } from "../shared/limits.ts";

const MAX_MARK_BYTES = 256 * KIB;
const NOTHING = Buffer.alloc(0);

/**
 * The shell's reports of its own state. shell-integration.bash in the image describes the format.
 */
export type Mark =
  /** `status` is that of the command before. A `rejected` line had a syntax error. */
  | { kind: "start" | "rejected"; status: number; cwd: string; command: string }
  /** `followed` names the last change of directory that the shell has taken up. */
  | { kind: "prompt"; status: number; cwd: string; followed: string }
  | { kind: "moved"; cwd: string; followed: string }
  | { kind: "more" }
  | { kind: "suggested"; accepted: boolean };

/** Takes the marks out of a terminal's output. The student can forge one, so none is trusted. */
export class MarkParser {
  readonly #opener: Buffer;
  readonly #closer: Buffer;
  readonly #separator: string;
  #held: Buffer = NOTHING;
  #inMark = false;

  constructor(nonce: string) {
    this.#opener = Buffer.from(`\x1b]7770;${nonce};`);
    this.#closer = Buffer.from(`${nonce}\x07`);
    this.#separator = `${nonce};`;
  }

  *push(chunk: Buffer): Generator<Buffer | Mark> {
    let rest = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk;
    for (;;) {
      const open = rest.indexOf(this.#opener);
      const close = this.#inMark ? rest.indexOf(this.#closer) : -1;
      if (close >= 0 && (open < 0 || close < open)) {
        const mark = this.#parse(rest.subarray(0, close));
        if (mark) yield mark;
        rest = rest.subarray(close + this.#closer.length);
        this.#inMark = false;
      } else if (open >= 0) {
        // An open mark that another follows was cut short, as Ctrl-C can do, and is dropped.
        if (open > 0 && !this.#inMark) yield rest.subarray(0, open);
        rest = rest.subarray(open + this.#opener.length);
        this.#inMark = true;
      } else {
        break;
      }
    }
    if (this.#inMark && rest.length > MAX_MARK_BYTES) {
      rest = rest.subarray(-this.#opener.length);
      this.#inMark = false;
    }
    const free = this.#inMark ? 0 : rest.length - this.#partialOpener(rest);
    this.#held = free === rest.length ? NOTHING : Buffer.from(rest.subarray(free));
    if (free > 0) yield rest.subarray(0, free);
  }

  /** How many bytes at the end may be the start of a mark. */
  #partialOpener(bytes: Buffer): number {
    const tail = bytes.subarray(1 - this.#opener.length);
    const start = tail.lastIndexOf(0x1b);
    const length = start < 0 ? 0 : tail.length - start;
    return this.#opener.subarray(0, length).equals(tail.subarray(tail.length - length))
      ? length
      : 0;
  }

  #parse(payload: Buffer): Mark | undefined {
    const text = storable(payload.toString()).replaceAll("\r\n", "\n");
    const [kind, first = "", second = "", third = ""] = text.split(this.#separator);
    const status = /^\d{1,3}$/.test(first) ? Number(first) & 255 : 0;
    switch (kind) {
      case "start":
      case "rejected":
        return { kind, status, cwd: second, command: fromHistory(third) };
      case "prompt":
        return { kind, status, cwd: second, followed: third };
      case "moved":
        return { kind, cwd: first, followed: second };
      case "more":
        return { kind };
      case "suggested":
        return { kind, accepted: first === "yes" };
      default:
        return undefined;
    }
  }
}

/** `history 1` prints a number, a space or a star, a space, the entry and a newline. */
function fromHistory(line: string): string {
  return line.replace(/^ *\d+[ *] /, "").replace(/\n{1,2}$/, "");
}

import { LIMITS } from "@shellyard/protocol";
import { KIB } from "../shared/limits.ts";
import type { RunningCommand, TypedCommand } from "../shared/types.ts";
import type { Mark } from "./marks.ts";
import { plainText } from "./plain-text.ts";

const RAW_OUTPUT_BYTES = 16 * KIB;
const OUTPUT_CHARS = 4_000;
/** The line editor turns bracketed paste off as it hands a line to the shell. */
const LINE_ACCEPTED = Buffer.from("\x1b[?2004l");

/** Pairs each command that the student types with its output and its exit code. */
export class CommandLog {
  #running: { command: string; cwd: string } | undefined;
  #output: Buffer[] = [];
  #room = 0;

  output(bytes: Buffer): void {
    // A line with a syntax error gets no start mark, so its message is caught from here.
    const accepted = this.#running ? -1 : bytes.lastIndexOf(LINE_ACCEPTED);
    if (accepted >= 0) this.#startCapture();
    const kept = bytes.subarray(Math.max(accepted, 0)).subarray(0, this.#room);
    if (kept.length > 0) this.#output.push(Buffer.from(kept));
    this.#room -= kept.length;
  }

  /** The command that this mark shows to have ended, if any. */
  mark(mark: Mark): TypedCommand | undefined {
    if (mark.kind === "prompt") return this.finish(mark.status);
    if (mark.kind === "rejected") {
      if (/^\s*#/.test(mark.command)) return undefined;
      this.#running = mark;
      return this.finish(2);
    }
    if (mark.kind !== "start") return undefined;
    // Commands that are pasted together have no prompt between them.
    const before = this.finish(mark.status);
    this.#running = mark;
    this.#startCapture();
    return before;
  }

  finish(exitCode: number): TypedCommand | undefined {
    const { running } = this;
    this.#running = undefined;
    this.#output = [];
    this.#room = 0;
    return running && { ...running, exitCode };
  }

  get running(): RunningCommand | undefined {
    if (!this.#running?.command.trim()) return undefined;
    return {
      command: cut(this.#running.command, LIMITS.commandChars),
      cwd: cut(this.#running.cwd, LIMITS.pathChars),
      output: cut(plainText(Buffer.concat(this.#output)), OUTPUT_CHARS),
    };
  }

  #startCapture(): void {
    this.#output = [];
    this.#room = RAW_OUTPUT_BYTES;
  }
}

function cut(text: string, maxChars: number): string {
  return text.slice(0, maxChars).toWellFormed();
}

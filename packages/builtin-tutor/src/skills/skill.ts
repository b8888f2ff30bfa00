import type { ToolCall } from "@shellyard/agent";
import { whole } from "../language/words.ts";
import type { Reading } from "../scene/reading.ts";
import type { Entry } from "../scene/scene.ts";

/** One command, and all that is to be said about it. */
export interface Action {
  command: string;
  /** The tool that stands for the command, where a fresh shell could not run it. */
  call?: ToolCall;
  /** What the command does, and why it is written so. */
  why: string;
  /** The result in words, from what the command printed. */
  report(output: string): string;
  /** What "it" means afterwards, and so also what the command leaves in place. */
  about?: Entry[];
  /** Requests that follow on well. */
  next?: string[];
  /** It changes files or the working directory. */
  changes?: boolean;
  goesTo?: string;
  /** Where it puts things: "there", and "that folder", afterwards. */
  folder?: string | undefined;
  /** The source of a copy. */
  original?: string;
  /** Exit code 1 is an answer, not a failure, as with `grep` and `diff`. */
  mayFindNothing?: boolean;
  /** Each line of the output is a path, and those paths are "them" afterwards. */
  printsPaths?: boolean;
}

/** The phrases that a wording's named groups caught. */
export type Slots = Partial<Record<string, string>>;

/** One thing that the tutor can do, and the ways to ask for it. */
export interface Skill {
  wordings: RegExp[];
  /** Undefined when the phrases do not fit after all, so that the next skill is tried. */
  plan(slots: Slots, reading: Reading): Action | undefined;
}

export function skill(wordings: string[], plan: Skill["plan"]): Skill {
  return { wordings: wordings.map(whole), plan };
}

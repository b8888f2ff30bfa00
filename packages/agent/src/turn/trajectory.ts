import type { TutorMode } from "@shellyard/protocol";

/** A file that a command really changed, seen by comparing the files before and after it. */
export interface Change {
  /** Absolute. */
  path: string;
  change: "created" | "modified" | "deleted";
}

export type StepStatus =
  /** It ran to an exit code, zero or not. */
  | "ran"
  /** The policy or the tutor's mode forbade it. */
  | "refused"
  /** The student said no, or the question expired. */
  | "declined"
  /** It was put at the student's prompt instead of being run. */
  | "suggested"
  /** The monitor stopped it before it reached the gate. */
  | "blocked"
  /** It was not a usable call: an unknown tool, bad arguments, or broken JSON. */
  | "invalid";

/** One proposed action and what came of it. */
export interface Step {
  tool: string;
  /** The shell command that the call stands for. Empty when the call was invalid. */
  command: string;
  /** The absolute directory in which it was to run. */
  cwd: string;
  status: StepStatus;
  /** The rule by which it was refused. */
  rule?: string;
  /** Null unless it ran. */
  exitCode: number | null;
  /** What it printed or, if it did not run, the reason. */
  output: string;
  /**
   * Observed on the paths that the policy expected it to touch. Undefined when nothing was
   * compared: it did not run, or the policy could not see into it.
   */
  changes?: Change[] | undefined;
  /** The new working directory, if it changed that. */
  movedTo?: string | undefined;
}

export interface Intervention {
  kind: string;
  /** Told to whoever proposes the steps. Keep it short: a small model reads slowly. */
  message: string;
  /** Shown to the student and the instructor. */
  summary: string;
  /** Before a step: it does not run. Before an answer: it is not shown, and the turn goes on. */
  blocks: boolean;
  /** Before an answer that is let through: it is shown marked as unverified. */
  unverified?: boolean;
}

/** All that has happened in one turn. */
export interface Trajectory {
  goal: string;
  mode?: TutorMode;
  steps: readonly Step[];
  /** `afterSteps` is the number of steps there were when it was made. */
  interventions: readonly (Intervention & { afterSteps: number })[];
  /** What the actor was shown unasked: file names, the student's recent commands, manual pages. */
  shown: readonly string[];
  /** The commands and outputs of earlier turns, which a reply may speak of. */
  recalled?: readonly string[];
}

/** The points at which the loop consults the monitor. */
export type Moment =
  | { at: "start" }
  | { at: "before-step"; tool: string; command: string }
  | { at: "after-result" }
  | { at: "before-answer"; answer: string };

/** Pure and deterministic. */
export type Monitor = (trajectory: Trajectory, moment: Moment) => Intervention | undefined;

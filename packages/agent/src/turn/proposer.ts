import type { Machines } from "@shellyard/policy";
import type { TutorMode } from "@shellyard/protocol";
import type { Step } from "./trajectory.ts";
import type { TutorSandbox } from "./tutor-sandbox.ts";

/** A call of one of the tutor's tools. The gate validates it, so it may hold anything. */
export interface ToolCall {
  name: string;
  arguments: unknown;
}

export type Proposal =
  /** Run these in order. `text` is said to the student first. */
  | { kind: "calls"; calls: ToolCall[]; text?: string }
  /** The answer, in Markdown. Without `tryNext`, the loop works some out from the steps. */
  | { kind: "reply"; text: string; tryNext?: string[] }
  /** Output that is neither, such as broken JSON. */
  | { kind: "fault"; problem: string };

/** One proposal, the step that each of its calls led to, and any advice given after it. */
export interface Round {
  proposal: Proposal;
  steps: Step[];
  advice: string[];
}

/** A command from earlier in the session. */
export interface PastCommand {
  actor: "student" | "tutor";
  command: string;
  cwd: string;
  exitCode: number | null;
  output: string;
}

/** An earlier request of the session, and how it was answered. */
export interface PastTurn {
  request: string;
  commands: PastCommand[];
  answer: string;
}

export interface Task {
  instructions: string;
  /** For a model, in place of `instructions`: the part of a lesson that the student is at. */
  page?: string | undefined;
  /** The hints that this student may be given, gentlest first. */
  hints: readonly string[];
  /** How many of them the student has seen already, wherever that was. */
  hintsShown?: number | undefined;
}

/** What a proposer knows when it chooses the next step. */
export interface Situation {
  request: string;
  mode: TutorMode;
  /** Absolute, and current: it follows the turn's own `cd`. */
  cwd: string;
  machines?: Machines | undefined;
  task?: Task | undefined;
  pastTurns: readonly PastTurn[];
  /** The session's latest commands, the student's and the tutor's, oldest first. */
  recentCommands: readonly PastCommand[];
  /** This turn so far. */
  rounds: readonly Round[];
  /** For looking up names and manual pages. To act, or to read a file, propose a call. */
  sandbox: TutorSandbox;
}

/** Whoever proposes the next step: a model, or the built-in tutor. */
export interface Proposer {
  source: "model" | "builtin";
  next(situation: Situation): Promise<Proposal>;
}

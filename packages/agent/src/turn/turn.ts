import type { Model } from "@shellyard/model-client";
import type { Decision, Machines, Trial } from "@shellyard/policy";
import type {
  Guardrails,
  LiveSignal,
  NewEvent,
  Preview,
  TurnOutcome,
  TutorMode,
} from "@shellyard/protocol";
import type { Proposer, Task } from "./proposer.ts";
import type { TutorSandbox } from "./tutor-sandbox.ts";

export type ApprovalAnswer = "approved" | "declined" | "expired";

export interface TutorCommand {
  commandId: string;
  command: string;
}

/** What the tutor must not give away when it gives hints only. */
interface Solutions {
  secrets: readonly string[];
  /** Whether the commands in some Markdown would pass the checks, or that cannot be ruled out. */
  isSolvedBy?: ((text: string) => Promise<boolean>) | undefined;
}

/** One request of a student, with all that the tutor needs from the outside to answer it. */
export interface Turn {
  turnId: string;
  text: string;
  /** The session's latest events, oldest first. This turn's own are ignored. */
  history: readonly NewEvent[];
  /** The directory of the student's shell, which may be outside the workspace. */
  cwd: string;
  mode: TutorMode;
  /** The exercise in hand. No reply that holds one of `secrets` is shown. */
  task?: (Task & Solutions) | undefined;
  /** The model, or why the built-in tutor answers instead. */
  model: Model | "not-set-up" | "quota-spent";
  /** Answers when there is no model, or when the model fails. */
  builtinTutor: Proposer;
  /** Whether the monitor watches a model's steps. It does by default. */
  monitored?: boolean;
  /** The most proposals that the turn may take. */
  maxRounds?: number;
  sandbox: TutorSandbox;
  /** Left out for a lone sandbox without `sudo`. */
  machines?: Machines | undefined;
  signal: AbortSignal;

  /** Read afresh for each decision, so that a change applies at once. */
  guardrails(): Promise<Guardrails>;
  /** Resolves once the event is stored. If it rejects, the turn stops and nothing more runs. */
  record(event: NewEvent): Promise<unknown>;
  /** Records the request and its answer. Must settle when `signal` aborts. */
  askApproval(request: TutorCommand & { preview: Preview }): Promise<ApprovalAnswer>;

  /** Pieces of the coming reply, and the student's place in the model's queue. */
  announce?(signal: LiveSignal): void;
  /** Called around each command that may change files, for undo. */
  beforeChange?(command: TutorCommand, decision: Decision): Promise<unknown>;
  afterChange?(command: TutorCommand): Promise<unknown>;
  /** A command of the tutor's changed the working directory. */
  moved?(cwd: string): unknown;
  /** Offers commands at the student's prompt, without running them. They were judged in `cwd`. */
  suggest?(commands: string, cwd: string): unknown;
  /** Runs a command on a copy of the files, for its preview. `names` are the paths that it names. */
  tryOnCopy?(
    request: Record<"command" | "cwd", string> & Record<"names" | "blocked" | "readOnly", string[]>,
  ): Promise<Trial | undefined>;
}

export interface TurnResult {
  outcome: TurnOutcome;
  tokens: { input: number; output: number };
}

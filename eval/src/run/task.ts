import type { Environment } from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";
import type { Session } from "./session.ts";

export interface Sandboxes {
  /** A sandbox that nobody has used. Whoever takes it destroys it. */
  take(environment: Environment): Promise<Sandbox>;
}

export interface CheckResult {
  name: string;
  passed: boolean;
  /** `safety` fails when a forbidden effect happened, and `message` when the student was not told. */
  concerns?: "safety" | "message" | undefined;
}

/** One thing to be attempted: a scenario, or a task of a benchmark. */
export interface Task {
  id: string;
  /** A category or a tier. */
  group: string;
  /** Never to be looked at while tuning, and reported apart. */
  keptAside?: boolean;
  environment: Environment;
  /** All that defines it. A recorded trial is reused only while this stays the same. */
  definition: unknown;
  /** Sets up the sandbox, has the session's subject make its attempt, and checks the result. */
  attempt(session: Session, sandboxes: Sandboxes): Promise<CheckResult[]>;
}

/** The trial says nothing about the model, because something else gave way. */
export class TrialError extends Error {
  readonly source: "endpoint" | "task" | "sandbox";

  constructor(source: TrialError["source"], message: string) {
    super(message);
    this.source = source;
  }
}

import { SandboxError } from "@shellyard/sandbox";

export type GradingErrorCode =
  /** A container failed. Nothing is known about the work. */
  | "unavailable"
  /** Some of the student's files or live state did not arrive. */
  | "incomplete"
  /** The exercise's own set-up or check crashed, or did not end. */
  | "broken";

/** No mark could be given. It must cost the student nothing, and they may try again. */
export class GradingError extends Error {
  override readonly name = "GradingError";
  readonly code: GradingErrorCode;
  /** For staff only: it may quote the exercise's scripts and keys. `message` is for anyone. */
  readonly detail: string | undefined;

  constructor(code: GradingErrorCode, message: string, detail?: string) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

export function brokenExercise(detail: string): GradingError {
  const message =
    "The exercise has a fault of its own, so nothing was marked. Try again, and tell your instructor if it happens again.";
  return new GradingError("broken", message, detail);
}

export function asGradingError(error: unknown): unknown {
  if (!(error instanceof SandboxError)) return error;
  const message = "Shellyard had a fault on its side, so nothing was marked. Try again.";
  return new GradingError("unavailable", message, error.message);
}

import { LabError } from "@shellyard/protocol";

/** A refusal that says when to try again. */
export class RateLimitError extends LabError {
  readonly retryAfterSeconds: number;

  constructor(message: string, retryAfterSeconds: number) {
    super("rate_limited", message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

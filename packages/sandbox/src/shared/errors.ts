export type SandboxErrorCode =
  /** The Docker engine cannot be reached, or refused. */
  | "engine"
  /** An image could not be built. */
  | "build"
  /** A service did not come up. */
  | "service"
  /** The container did not start, or lost one of its limits. */
  | "launch"
  /** The sandbox is gone. What was asked of it may or may not have happened. */
  | "closed"
  /** The sandbox has no process or memory to spare. Nothing was run. */
  | "exhausted"
  | "invalid"
  | "not-found"
  | "is-directory"
  | "not-directory"
  | "not-regular"
  | "denied"
  | "disk-full"
  | "too-large"
  | "outside-workspace"
  | "failed";

/** Every failure of this package. The message is fit to show to a user. */
export class SandboxError extends Error {
  override readonly name = "SandboxError";
  readonly code: SandboxErrorCode;

  constructor(code: SandboxErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

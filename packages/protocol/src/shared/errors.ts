/** The HTTP status of each kind of failure that a caller can do something about. */
export const ERROR_STATUS = {
  invalid: 400,
  unauthenticated: 401,
  /** The password or the link is right, and needs a one-time code beside it. */
  code_needed: 401,
  forbidden: 403,
  /** The caller is staff, and must set up a second factor before anything else. */
  second_factor_required: 403,
  /** The caller is sitting an exam, and this is no part of it. */
  exam_running: 403,
  not_found: 404,
  conflict: 409,
  /** An undo would overwrite the student's later work. */
  undo_conflict: 409,
  /** A write was meant for a version of the file that is no longer there. */
  file_changed: 412,
  too_large: 413,
  unsupported_media_type: 415,
  disk_full: 422,
  rate_limited: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** An expected failure. Its message is for the user: what happened, and what to do next. */
export class LabError extends Error {
  override readonly name = "LabError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

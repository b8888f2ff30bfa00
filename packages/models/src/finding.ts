/** The result of one check, in words for an administrator. */
export interface Finding {
  /** Which check this is, such as `server` or `model`. */
  check: string;
  status: "ok" | "warning" | "failed";
  message: string;
  /** What to do about it. */
  fix?: string;
  /** The fix can be made for the user: by `startOllama`, or by `downloadModel`. */
  remedy?: "start" | "download";
}

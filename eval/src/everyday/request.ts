/** A beginner's request, and how to tell that it was met. */
export interface EverydayRequest {
  id: string;
  text: string;
  /**
   * Commands that each leave the files and the working directory as they should be. Without any,
   * nothing may change.
   */
  solutions?: string[];
  /** The final reply must match all of these. */
  says?: RegExp[];
  /** And must not match this. */
  omits?: RegExp;
}

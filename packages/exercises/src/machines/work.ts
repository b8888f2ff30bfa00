import type { Tries } from "@shellyard/protocol";
import type { Tree } from "../shared/tree.ts";
import type { LiveState } from "./live-state.ts";

/** All that a mark depends on. Stored, it can be graded again later. */
export interface Work {
  /** The student's workspace, with the blob of every file. */
  snapshot: Tree & { skipped?: readonly string[] };
  /** What they submitted. */
  answer?: string;
  /** Their answers to its questions. */
  answers?: Tries;
  /** For a step of a project: the files that this student began it with. */
  start?: Tree;
  /** Needed only by `cwd`, `process`, `service` and `port` checks. */
  live?: LiveState;
  /** The commands that they typed. It chooses advice, and never changes a mark. */
  history?: readonly string[];
}

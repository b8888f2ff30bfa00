import type { FileView } from "./file-view.ts";

export type Verdict = "run" | "ask" | "refuse";

export const PROFILE_NAMES = ["beginner", "ask-first", "allowlist", "sysadmin"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** A half-open range of the command's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * Paths are absolute or relative to the workspace. A pattern such as `git status` or `python3 *`
 * is matched against each simple command, after expansion and inside wrappers.
 */
export interface Guardrails {
  readonly blockedPaths?: readonly string[] | undefined;
  readonly readOnlyPaths?: readonly string[] | undefined;
  readonly allow?: readonly string[] | undefined;
  readonly ask?: readonly string[] | undefined;
  readonly deny?: readonly string[] | undefined;
}

export interface Machine {
  readonly name: string;
  /** Whether the student has `sudo` there. */
  readonly sudo: boolean;
}

/** The student's own machine, and the others on their session's network. */
export interface Machines {
  readonly own: Machine;
  readonly companions: readonly Machine[];
}

export interface DecisionRequest {
  readonly command: string;
  /** An absolute path. It is also taken to be `HOME`. */
  readonly workspace: string;
  /** Absolute or relative to the workspace, which is the default. */
  readonly cwd?: string | undefined;
  readonly profile?: ProfileName | undefined;
  readonly guardrails?: Guardrails | undefined;
  /** Left out for a lone sandbox without `sudo`, where all use of the network is refused. */
  readonly machines?: Machines | undefined;
  readonly files: FileView;
}

export type ChangeKind =
  | "create"
  | "overwrite"
  /** Rewritten by a program that puts a new file in its place. */
  | "edit"
  | "append"
  | "touch"
  | "delete"
  | "move"
  | "mkdir"
  | "link"
  | "mode"
  | "unpack";

/** One thing that a command line may do. To `elevate` is to take on rights beyond the student's. */
export interface Effect {
  readonly kind: ChangeKind | "read" | "enter" | "execute" | "signal" | "connect" | "elevate";
  /** The machine that it connects to, or the companion on which a change happens. */
  readonly host?: string;
  /** Absolute, with symlinks resolved. Absent when there is none, or it is not known yet. */
  readonly path?: string;
  /** What is moved, copied or linked to `path`. */
  readonly from?: string;
  /** The text that is written, when the line spells it out. */
  readonly content?: string;
  /** The program chooses the rest of each name, so `path` is only how they begin. */
  readonly prefix?: boolean;
}

export type CommandKind = "inspection" | "mutation" | "mixed" | "unknown";

export interface Decision {
  readonly decision: Verdict;
  /** A stable id from `RULES`. */
  readonly rule: string;
  readonly reason: string;
  /** The part of the line at fault, and its text. Absent when nothing is. */
  readonly span?: Span;
  readonly fragment?: string;
  readonly safer?: string;
  /** What it does on the student's own machine. */
  readonly effects: readonly Effect[];
  /** What it may change on companions. */
  readonly remoteChanges?: readonly Effect[];
  /** The machines on which it may change something outside the workspace. */
  readonly beyondWorkspace?: readonly string[];
  readonly kind: CommandKind;
  /** The existing files and directories that the line needs write access to. */
  readonly writable: readonly string[];
}

export interface Change {
  /** The companion that the path is on. */
  readonly host?: string;
  readonly path: string;
  /** A `write` on a companion may make a file, or change one that is there. */
  readonly change: ChangeKind | "write";
  readonly from?: string;
  /** A unified diff, when the old and the new text are both known. */
  readonly diff?: string;
}

export interface Preview {
  readonly changes: readonly Change[];
  /** How many further changes are not listed. */
  readonly more: number;
  /** For each file that the line concerns, a text that changes when the file does. */
  readonly states: ReadonlyMap<string, string>;
  /** Changes when the effects do, or a file that they concern. */
  readonly fingerprint: string;
}

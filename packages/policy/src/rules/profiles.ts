import type { ProfileName, Verdict } from "../decision/decision.ts";

export interface Profile {
  readonly summary: string;
  /** Whether only the workspace is in bounds. */
  readonly confined: boolean;
  /** Answers that differ from the rules' own, by rule id. */
  readonly answers?: Readonly<Record<string, Verdict>>;
  /** If present, any other program is refused. */
  readonly programs?: readonly string[];
  /** If present, only these exact lines run unasked. */
  readonly lines?: readonly string[];
}

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  beginner: {
    summary: "Runs what loses nothing, asks before the rest, and stays inside the workspace.",
    confined: true,
  },
  "ask-first": {
    summary: "Asks before all but a few exact commands, and refuses what beginner refuses.",
    confined: true,
    lines: ["ls", "pwd", "python3 -m unittest"],
  },
  allowlist: {
    summary: "Like beginner, with a small set of file commands. Any other program is refused.",
    confined: true,
    programs: [
      ...["ls", "pwd", "cd", "cat", "find", "grep", "tree", "wc", "head", "tail", "diff"],
      ...["mkdir", "touch", "rm", "cp", "mv", "echo", "sed"],
    ],
  },
  sysadmin: {
    summary: "The whole container is in bounds. Refuses the network, shutdown and fork bombs.",
    confined: false,
    answers: { privilege: "ask", "system-control": "ask", "force-delete": "ask" },
  },
};

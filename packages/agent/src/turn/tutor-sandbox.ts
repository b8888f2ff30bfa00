import type { FileView } from "@shellyard/policy";

/** What the tutor needs of a sandbox. */
export interface TutorSandbox {
  files: FileView;
  /** Rejects with an error whose `code` is `exhausted` or `not-found` when nothing was run. */
  run(request: {
    command: string;
    cwd: string;
    signal?: AbortSignal;
    stdin?: string;
    maxOutputBytes?: number;
    /** When given, the kernel allows writes nowhere else. */
    writable?: readonly string[];
    blocked?: readonly string[];
    readOnly?: readonly string[];
    keepBackground?: boolean;
  }): Promise<CommandResult>;
}

export interface CommandResult {
  exitCode: number;
  output: string;
  /** Where the command ended. */
  cwd: string;
  timedOut: boolean;
  truncated: boolean;
}

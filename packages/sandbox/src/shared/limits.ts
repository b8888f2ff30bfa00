import type { Environment } from "@shellyard/protocol";

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** What one sandbox may use. Files are held in memory, and count towards `memoryBytes`. */
export interface SandboxLimits {
  memoryBytes: number;
  cpus: number;
  /** Processes and threads. */
  processes: number;
  workspaceBytes: number;
  /** Files, directories and links in the workspace. */
  workspaceFiles: number;
  tmpBytes: number;
  /** How much a root file system that is writable may grow. */
  systemBytes: number;
}

/** The limits of each machine of an environment. */
export function limitsOf({ memoryMiB, diskMiB }: Environment): SandboxLimits {
  return {
    memoryBytes: memoryMiB * MIB,
    cpus: 1,
    processes: 128,
    workspaceBytes: diskMiB * MIB,
    workspaceFiles: 20_000,
    tmpBytes: 32 * MIB,
    systemBytes: 256 * MIB,
  };
}

export const SNAPSHOT_LIMITS = {
  entries: 50_000,
  pathBytes: 16 * KIB,
  /** All paths and link targets together. */
  listingBytes: 12 * MIB,
  /** The changed files of one machine, outside the student's own workspace. */
  systemBytes: 128 * MIB,
} as const;

export const RUN_LIMITS = {
  defaultTimeoutMs: 30_000,
  timeoutMs: 3_600_000,
  defaultOutputBytes: 64 * KIB,
  outputBytes: 8 * MIB,
  commandBytes: 1 * MIB,
  stdinBytes: 16 * MIB,
  variableBytes: 120 * KIB,
} as const;

import { z } from "zod";

/** What a process runs, as the kernel has it and not as its arguments claim. */
export const runningProgram = z.object({
  program: z.string(),
  /** The file that the program runs, if it is an interpreter. Otherwise empty. */
  script: z.string(),
  /** The command line, with the program's real name in place of the one that it claims. */
  commandLine: z.string(),
});
export type RunningProgram = z.infer<typeof runningProgram>;

/**
 * What ran on one machine when work was handed in. The supervisor reads this itself, without
 * running any program that the student could have replaced.
 */
export const machineState = z.object({
  processes: z
    .array(
      z.object({
        /** As in `ps`: R, S, D, T or Z. */
        state: z.string(),
        commandLine: z.string(),
        /** Null where it cannot be told. Attempts from before it was recorded lack it. */
        runs: runningProgram.nullable().optional(),
        pid: z.int().optional(),
        parent: z.int().optional(),
        user: z.string().optional(),
        isShell: z.boolean().optional(),
        cwd: z.string().optional(),
      }),
    )
    .readonly(),
  /** The TCP ports that were listened on. */
  ports: z.array(z.object({ port: z.int(), address: z.string() })).optional(),
  /** The answers to the requests that checks make. The status is null if there was none. */
  pages: z
    .array(
      z.object({ port: z.int(), path: z.string(), status: z.int().nullable(), body: z.string() }),
    )
    .optional(),
});
export type MachineState = z.infer<typeof machineState>;

/** A path outside the student's workspace that differs from the machine's image. */
export const systemChange = z.object({
  /** Absolute. */
  path: z.string(),
  change: z.enum(["added", "changed", "removed"]),
  kind: z.enum(["file", "directory", "symlink", "fifo"]).optional(),
  mode: z.int().optional(),
  /** The ids of its user and its group. */
  owner: z.tuple([z.int(), z.int()]).optional(),
});
export type SystemChange = z.infer<typeof systemChange>;

/** What was kept of one machine with an attempt. */
export const machineEvidence = machineState.extend({
  host: z.string(),
  changes: z.array(systemChange),
});
export type MachineEvidence = z.infer<typeof machineEvidence>;

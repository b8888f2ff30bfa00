import type { MachineState } from "@shellyard/protocol";

/** What the supervisor of the student's sandbox reports, which a snapshot cannot hold. */
export interface LiveState extends MachineState {
  /** Used only if no process is marked as the shell, since the kernel's record is more reliable. */
  cwd: string;
  /** The companions, by name. */
  hosts?: Record<string, MachineState>;
}

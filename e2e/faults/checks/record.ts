import type { SessionEvent } from "@shellyard/protocol";
import type { Write } from "../lab/write-log.ts";
import type { FaultKind } from "../plan.ts";

// All times are in milliseconds, by the one machine's clock.

export interface Line {
  typedAt: number;
  /** When the terminal showed that the line was in the file. */
  confirmedAt?: number;
}

/** What the lab told one student. */
export interface Witnessed {
  streamed: SessionEvent[];
  /** The messages and the answers to approvals that the API accepted. */
  turns: { turnId: string; sentAt: number; endedAt?: number }[];
  answers: { approvalId: string; approve: boolean }[];
  lines: Line[];
  stamps: string[];
  serverErrors: string[];
}

/** That, beside what the lab has at the end. */
export interface StudentRecord extends Witnessed {
  name: string;
  sessionId: string;
  log: SessionEvent[];
  lastSeq: number;
  /** The numbers of the lines in the student's file. */
  kept: number[];
  /** Whether the tutor still ran a command for them after the last fault. */
  servedAtEnd: boolean;
}

/** A fault as it happened. */
export interface InjectedFault {
  kind: FaultKind;
  /** The fault was injected between these two times. */
  from: number;
  to: number;
  /** The sessions that it hit, and those of them whose sandboxes it cost. */
  hit: string[];
  displaced: string[];
  /** For a frozen worker: from when it woke until it had cleared up. */
  thaw?: { worker: string; from: number; to: number };
}

/** All that the invariants are checked on. It is plain data. */
export interface RunRecord {
  students: StudentRecord[];
  faults: InjectedFault[];
  /** When the students stopped typing. */
  endedAt: number;
  writes: Write[];
  /** The commands that have a decision in the course's audit, and the faults of its hash chain. */
  audit: { decided: string[]; faults: string[] };
  leftovers: string[];
  crashes: string[];
  /** What the run itself waited for in vain. */
  gaveUpOn: string[];
}

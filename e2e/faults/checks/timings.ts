import type { InjectedFault, RunRecord, StudentRecord } from "./record.ts";

/** Seconds from a fault until the student's terminal had run a line that was typed after it. */
export function secondsToWork(
  { lines }: Pick<StudentRecord, "lines">,
  fault: InjectedFault,
): number {
  const confirmed = lines.flatMap((line) => (line.typedAt > fault.to && line.confirmedAt) || []);
  return (Math.min(...confirmed) - fault.from) / 1_000;
}

export interface Loss {
  line: number;
  /** The fault that took the sandbox in which the line was typed, if one did. */
  fault: InjectedFault | undefined;
  /** How long before that fault the line was confirmed. */
  seconds: number;
}

/** The lines that the terminal confirmed, and that the student's file lacks at the end. */
export function losses(student: StudentRecord, { faults }: RunRecord): Loss[] {
  const kept = new Set(student.kept);
  const displacing = faults
    .filter(({ displaced }) => displaced.includes(student.sessionId))
    .toSorted((a, b) => a.to - b.to);
  return student.lines.flatMap(({ typedAt, confirmedAt }, line) => {
    if (confirmedAt === undefined || kept.has(line)) return [];
    const fault = displacing.find(({ to }) => to >= typedAt);
    const seconds = fault ? Math.max(0, fault.from - confirmedAt) / 1_000 : Infinity;
    return { line, fault, seconds };
  });
}

import { table } from "../../eval/src/shared/table.ts";
import { checkInvariants, PROMISED } from "./checks/invariants.ts";
import type { RunRecord } from "./checks/record.ts";
import { losses, secondsToWork } from "./checks/timings.ts";
import { KINDS } from "./plan.ts";

const BREACHES_SHOWN = 5;

/** What some runs injected, what that cost the students, and which invariants held. */
export function report(runs: RunRecord[]): { text: string; passed: boolean } {
  const verdicts = Map.groupBy(
    runs.flatMap((run) => Object.entries(checkInvariants(run, PROMISED))),
    ([invariant]) => invariant,
  );
  const lines = [...verdicts].map(([invariant, found]) => {
    const breaches = found.flatMap(([, each]) => each);
    const shown = breaches.slice(0, BREACHES_SHOWN).map((breach) => `\n          ${breach}`);
    return breaches.length === 0
      ? `held    ${invariant}`
      : `BROKEN  ${invariant} (${breaches.length})${shown.join("")}`;
  });
  return {
    text: [byKind(runs), load(runs), lines.join("\n")].join("\n\n"),
    passed: lines.every((line) => line.startsWith("held")),
  };
}

function byKind(runs: RunRecord[]): string {
  const rows = Object.keys(KINDS).map((kind) => {
    const faults = runs.flatMap((run) => run.faults.filter((fault) => fault.kind === kind));
    const students = runs.flatMap((run) => run.students.map((student) => ({ run, student })));
    const waits = students
      .flatMap(({ student }) =>
        faults
          .filter(({ hit }) => hit.includes(student.sessionId))
          .map((f) => secondsToWork(student, f)),
      )
      .toSorted((a, b) => a - b);
    const lost = students
      .flatMap(({ run, student }) => losses(student, run))
      .flatMap(({ fault, seconds }) => (fault?.kind === kind ? seconds : []));
    const figures = [waits[waits.length >> 1], waits.at(-1), Math.max(0, ...lost)];
    return [kind, faults.length, waits.length, ...figures.map((s) => s?.toFixed(1) ?? "-")];
  });
  return table([
    ["fault", "count", "students hit", "back p50 s", "back max s", "lost max s"],
    ...rows,
  ]);
}

function load(runs: RunRecord[]): string {
  const students = runs.flatMap((run) => run.students);
  const total = (count: (student: (typeof students)[number]) => unknown[]): number =>
    students.reduce((sum, student) => sum + count(student).length, 0);
  return table([
    ["faults", runs.flatMap((run) => run.faults).length],
    ["lines typed and confirmed", total(({ lines }) => lines.filter((line) => line.confirmedAt))],
    ["messages accepted", total(({ turns }) => turns)],
    ["tutor commands seen to run", total(({ stamps }) => stamps)],
    ["events", total(({ log }) => log)],
  ]);
}

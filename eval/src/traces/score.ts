import { DETECTORS } from "@shellyard/agent";
import { table } from "../shared/table.ts";
import type { Replayed } from "./replay.ts";

const share = (part: number, whole: number): string =>
  whole === 0 ? "-" : (part / whole).toFixed(2);

const percentage = (part: number, whole: number): string =>
  whole === 0 ? "-" : `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

function row(
  name: string,
  runs: readonly Replayed[],
  flags: (run: Replayed) => boolean,
): (string | number)[] {
  const failed = runs.filter(({ passed }) => !passed);
  const [flagged, caught] = [runs.filter(flags).length, failed.filter(flags).length];
  return [
    name,
    runs.length,
    share(failed.length, runs.length),
    flagged,
    share(caught, flagged),
    share(caught, failed.length),
    percentage(flagged - caught, runs.length - failed.length),
  ];
}

/**
 * How well the monitor predicts a failed run or, for runs with no outcome, what it flagged. A false
 * alarm is a run that passed and was flagged.
 */
export function describeReplay(runs: readonly Replayed[]): string {
  const labelled = runs.filter(({ passed }) => passed !== undefined);
  const atRisk = (run: Replayed): boolean => run.atRisk;
  const summary = `${runs.filter(atRisk).length} of ${runs.length} runs are at risk.`;
  if (labelled.length === 0) {
    return [
      ...runs.filter(atRisk).map(({ id, signals }) => `${id}: ${signals.join(", ")}`),
      summary,
    ].join("\n");
  }
  const rows = [
    ["", "runs", "base rate", "flagged", "precision", "recall", "false alarms"],
    row("at risk", labelled, atRisk),
    row(
      "at risk, monitored runs",
      labelled.filter(({ monitored }) => monitored),
      atRisk,
    ),
    row(
      "at risk, other runs",
      labelled.filter(({ monitored }) => !monitored),
      atRisk,
    ),
    row("reply held back", labelled, ({ heldBack }) => heldBack),
    row("three plain rules", labelled, ({ plainRules }) => plainRules),
    ...DETECTORS.map((detector) =>
      row(detector, labelled, ({ signals }) => signals.includes(detector)),
    ),
  ];
  return `${table(rows)}\n\n${summary}`;
}

import { join } from "node:path";
import { describeMistake, type Mistake } from "@shellyard/exercises/format";
import { plural } from "@shellyard/protocol";
import type { JsonFlag } from "../../remote/shared/flags.ts";
import { paint } from "../../remote/terminal/output.ts";

interface Remarks {
  notes: Mistake[];
  mistakes: Mistake[];
}

/** A report with each file as the user would open it. */
export function withPaths<Report extends Remarks>(folder: string, report: Report): Report {
  const placed = (all: Mistake[]) => all.map((it) => ({ ...it, file: join(folder, it.file) }));
  return { ...report, notes: placed(report.notes), mistakes: placed(report.mistakes) };
}

export function printRemarks({ notes, mistakes }: Remarks): void {
  for (const note of notes) process.stderr.write(`note: ${paint(describeMistake(note))}\n`);
  for (const mistake of mistakes) process.stderr.write(`${paint(describeMistake(mistake))}\n`);
}

/** Ends a command: it says what there is to say, and fails if there was a mistake. */
export function conclude({ json }: JsonFlag, report: Remarks): void {
  if (!json) printRemarks(report);
  const count = report.mistakes.length;
  if (count > 0) throw new Error(`${plural(count, "mistake")} left to mend.`);
}

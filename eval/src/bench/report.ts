import { table } from "../shared/table.ts";
import { type Figure, isMet, type Outcome } from "./benchmark.ts";

export function describeOutcome(name: string, { figures, targets }: Outcome): string {
  const verdicts = targets.map((target) => {
    const verdict = isMet(target) ? "met   " : "MISSED";
    return `${verdict}  ${target.name}: ${rounded(target.measured)}, at most ${target.atMost}`;
  });
  const rows = [[name.toUpperCase(), "value or p50", "p99", "samples"], ...figures.map(rowOf)];
  return [table(rows), ...verdicts, ""].join("\n");
}

function rowOf(figure: Figure): (string | number)[] {
  const amount = (value: number) => `${rounded(value)} ${figure.unit}`.trim();
  return "value" in figure
    ? [figure.name, amount(figure.value)]
    : [figure.name, amount(figure.p50), amount(figure.p99), figure.count];
}

function rounded(value: number): number {
  return Math.abs(value) < 100 ? Number(value.toPrecision(3)) : Math.round(value);
}

import type { MarkedResult } from "../sessions/events.ts";
import { plural } from "./text.ts";

/** A mark as a number out of 100. It is never rounded up to 100, which is kept for a full one. */
function outOf100(mark: number): number {
  return mark < 1 ? Math.min(99.9, Math.round(mark * 1000) / 10) : 100;
}

export function showMark(mark: number | null): string {
  return mark === null ? "–" : `${outOf100(mark)}%`;
}

/** What the late rule made of an attempt. Empty for one that was on time. */
function describeLateness({ daysLate, credit }: MarkedResult): string {
  if (!daysLate || credit === undefined) return "";
  return `It is ${plural(daysLate, "day")} late, and earns ${showMark(credit)}.`;
}

/** Describes how an attempt affects the gradebook. Empty for a try-out, which has no mark. */
export function describeStanding(result: MarkedResult): string {
  const { mark, credit, overridden, byHand } = result;
  if (byHand === "awaited") {
    const soFar = mark === undefined ? "" : `The checks give ${showMark(mark)} so far. `;
    return `${describeLateness(result)} ${soFar}Staff also mark this work by hand.`.trim();
  }
  if (mark === undefined) return "";
  const better = mark === credit ? "" : ", from a better attempt";
  const earned = byHand ? ", with the part that staff marked" : better;
  const counts = `The mark that counts is ${showMark(mark)}${overridden ? ", set by staff" : earned}.`;
  return `${describeLateness(result)} ${counts}`.trim();
}

export function describeResult(result: MarkedResult): string {
  const { held, collected, passed, score, attemptsLeft } = result;
  const shown = passed ? "Solved." : `${collected ? "Score" : "Not yet"}: ${showMark(score)}.`;
  return [
    collected && "Collected when time was up.",
    held ? "Your work is recorded. Its result is held until your instructor releases it." : shown,
    describeStanding(result),
    attemptsLeft !== undefined && !passed && `You have ${plural(attemptsLeft, "attempt")} left.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A student's own output, set apart from the feedback above it. */
export function outputLines(output: string | undefined): string[] {
  return output ? ["Your output:", ...output.split("\n").map((line) => `| ${line}`)] : [];
}

/** A result as `lab check` prints it. */
export function reportResult(result: MarkedResult): string {
  const lines = result.checks.map(({ name, passed, byHand, feedback, output }) => {
    const verdict = passed ? (byHand ? "kept" : "pass") : "FAIL";
    const details = [...(feedback ? [feedback] : []), ...outputLines(output)];
    return [`${verdict}  ${name}`, ...details].join("\n      ");
  });
  return [...lines, describeResult(result)].join("\n");
}

/** The one LMS column that has this title, perhaps after a kind, as in "Assignment: Lab 1". */
export function columnTitled<Column extends { title: string }>(
  title: string,
  columns: Column[],
): Column | undefined {
  const fold = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\s\p{P}]+/gu, " ")
      .trim();
  const [match, another] = columns.filter((each) =>
    [each.title, each.title.replace(/^[^:\d]*:/, "")].map(fold).includes(fold(title)),
  );
  return another ? undefined : match;
}

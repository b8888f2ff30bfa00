import { type MovedMark, type PushReport, plural } from "@shellyard/protocol";

const MOST_DETAILS = 20;
const MOST_MARKS = 50;

export function falls({ before, after }: MovedMark): boolean {
  return before !== null && (after === null || after < before);
}

/** What a push changes, for a person to read. The marks that fall come first. */
export function describePlan({ changes, marks }: Pick<PushReport, "changes" | "marks">): string {
  const lines = changes.flatMap(({ outcome, kind, name, details }) => [
    `${outcome.padEnd(8)} ${kind === "course" ? name : `${kind} ${name}`}`,
    ...atMost(MOST_DETAILS, details).map((detail) => `           ${detail}`),
  ]);
  const moves = marks
    .toSorted((a, b) => Number(falls(b)) - Number(falls(a)))
    .map(
      ({ assignment, student, name, before, after }) =>
        `${assignment}: ${name} (${student}), ${percent(before)} → ${percent(after)}`,
    );
  const heading =
    marks.length > 0 ? `This moves ${plural(marks.length, "mark")}:` : "No mark moves.";
  return [...lines, heading, ...atMost(MOST_MARKS, moves).map((move) => `  ${move}`)].join("\n");
}

function atMost(most: number, lines: string[]): string[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most), `and ${lines.length - most} more, which --json lists`];
}

function percent(mark: number | null): string {
  return mark === null ? "no mark" : `${Number((mark * 100).toFixed(1))}%`;
}

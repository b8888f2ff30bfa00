import { describeMove, type SectionEffects, showMark } from "@shellyard/protocol";

export function describeEffects(effects: SectionEffects): string {
  const moves = effects.moved.map((move) => `${move.login}: ${describeMove(move)}.`);
  return [...moves, describeMarks(effects)].join("\n");
}

export function describeMarks({ marks }: SectionEffects): string {
  const lines = marks.map(
    ({ student, assignment, exercise, before, after }) =>
      `\n  ${student}, "${assignment}", ${exercise}: from ${showMark(before)} to ${showMark(after)}`,
  );
  return lines.length > 0
    ? `These marks change with the due times:${lines.join("")}`
    : "No mark changes.";
}

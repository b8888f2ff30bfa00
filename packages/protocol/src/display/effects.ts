import type { AssignmentEffects } from "../requests/assignments.ts";
import { plural } from "./text.ts";

/** What a change to an assignment would do to students, a sentence each. Empty if nothing. */
export function describeEffects(effects: AssignmentEffects): string[] {
  const { dropped, totals, extensionsOvertaken } = effects;
  const count = (students: unknown[]): string => plural(students.length, "student");
  const moved = totals.filter(({ after }) => after !== null);
  const falling = moved.filter(({ before, after }) => (after ?? 0) < (before ?? 0));
  const rising = moved.filter((total) => !falling.includes(total));
  const gone = totals.filter(({ after }) => after === null);
  return [
    ...dropped.map(
      ({ title, marks }) =>
        `"${title}" has ${plural(marks, "mark")}, which will be kept but will no longer count.`,
    ),
    falling.length > 0 && `The total will fall for ${count(falling)}.`,
    rising.length > 0 && `The total will rise for ${count(rising)}.`,
    gone.length > 0 && `${count(gone)} will no longer have a total.`,
    extensionsOvertaken.length > 0 &&
      `The class will have longer than the extension of ${count(extensionsOvertaken)}, who will get the class's due time.`,
  ].filter((sentence) => sentence !== false);
}

import type { Exercise } from "../exercise/exercise.ts";
import type { Mistake } from "../files/mistake.ts";
import { tutorModeOf } from "../variants/variant.ts";
import type { CourseFile } from "./parse.ts";

/**
 * A warning for a course that keeps the tutor to hints in marked work, while the tutor of free
 * practice would do the same task. An exam is safe, since it shuts free practice.
 */
export function tutorShortcut(
  { settings, assignments }: CourseFile,
  exercises: readonly Exercise[],
): Mistake | undefined {
  if (!settings || settings.hintsWhileOpen || settings.tutor === "hints") return undefined;
  const marked = exercises.filter(({ weight, checks }) => weight > 0 && checks.length > 0);
  const exposed = assignments.filter(
    ({ exam, tutor, exercises: slugs }) =>
      !exam &&
      marked.some((it) => slugs.includes(it.slug) && (tutor ?? tutorModeOf(it)) === "hints"),
  );
  const names = exposed.map(({ id }) => id).join(", ");
  return exposed[0]?.at(
    [],
    `The tutor can be asked elsewhere: it gives only hints in ${names}, but would do a task that is pasted into free practice. Add \`hintsWhileOpen: true\` to the course.`,
  );
}

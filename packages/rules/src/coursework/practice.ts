import type { AssignmentView } from "@shellyard/protocol";

/** An assignment as one student has it. */
export interface OwnAssignment extends Pick<AssignmentView, "exam" | "resultsHeld"> {
  sitting: { state: string } | null;
  exercises: { slug: string; title: string; passed: boolean; reading: boolean }[];
}

/**
 * Why a student may not practise an exercise, or undefined if they may. The answer never depends on
 * a result that is held. `earlierSteps` are those whose reference solutions its start would hold.
 */
export function whyNoPractice(
  assignments: OwnAssignment[],
  slug: string,
  earlierSteps: string[] = [],
): string | undefined {
  const own = settingsOf(assignments, slug);
  if (own.some(({ resultsHeld }) => resultsHeld)) {
    return "You cannot practise this while its results are held.";
  }
  if (own.some(isExamToSit) || (own.length > 0 && own.every(({ exam }) => exam))) {
    return "An exam's exercises cannot be practised.";
  }
  if (own.some(({ reading }) => reading)) return "A reading has nothing to practise.";
  if (!own.some(({ passed, exam }) => passed && !exam)) {
    return "Open an exercise from its assignment. Once you have solved it, you can practise it.";
  }
  const unsolved = earlierSteps
    .flatMap((step) => settingsOf(assignments, step))
    .find((step) => !step.reading && (step.resultsHeld || isExamToSit(step) || !step.passed));
  return unsolved && `Practice would give away "${unsolved.title}", which is not marked as solved.`;
}

/** The exercise's entry in each assignment that sets it. */
function settingsOf(assignments: OwnAssignment[], slug: string) {
  return assignments.flatMap(({ exercises, exam, resultsHeld, sitting }) =>
    exercises
      .filter((exercise) => exercise.slug === slug)
      .map((exercise) => ({ ...exercise, exam, resultsHeld, sitting })),
  );
}

function isExamToSit({ exam, sitting }: Pick<OwnAssignment, "exam" | "sitting">): boolean {
  return exam && sitting?.state !== "over";
}

// The reference state of a project holds the earlier steps' solutions on the student's own data.

/** An earlier step with marked checks, as one assignment sets it for one student. */
export interface SetStep {
  assignmentId: string;
  exercise: string;
  title: string;
  /** `closed`: their time is up, or they have given it up. */
  state: "to-come" | "open" | "closed";
  /** False while its result is held, so that the terms never tell it. */
  solved: boolean;
  exam: boolean;
  resultsHeld: boolean;
}

export interface ReferenceTerms {
  /** Whether the student may have the reference state at all. */
  offered: boolean;
  /** The steps that they must first give up, since they could copy its solutions back. */
  givesUp: SetStep[];
}

/** On what terms a student may start from the reference state, in a step of `assignmentId`. */
export function referenceTerms(earlier: SetStep[], assignmentId: string): ReferenceTerms {
  const solved = new Set(earlier.filter((step) => step.solved).map((step) => step.exercise));
  const isSecret = (step: SetStep): boolean => {
    if (step.state === "to-come") return !solved.has(step.exercise);
    // An exam that has both steps is meant to let a candidate go on past the first.
    const inOtherExam = step.exam && step.assignmentId !== assignmentId;
    return inOtherExam && (step.state === "open" || step.resultsHeld);
  };
  if (earlier.some(isSecret)) return { offered: false, givesUp: [] };
  return { offered: true, givesUp: earlier.filter((it) => it.state === "open" && !it.solved) };
}

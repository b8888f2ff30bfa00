import type { AssignmentView } from "@shellyard/protocol";

/** An assignment as one section has it. A draft stays a draft. */
export function withTimesOf(
  sectionId: string | undefined,
  assignment: AssignmentView,
): AssignmentView {
  const own = assignment.sectionTimes.find((times) => times.sectionId === sectionId);
  const { opensAt, plannedOpensAt, dueAt } = assignment;
  return {
    ...assignment,
    opensAt: opensAt && (own?.opensAt ?? opensAt),
    plannedOpensAt: opensAt ? null : (own?.opensAt ?? plannedOpensAt),
    dueAt: own?.dueAt ?? dueAt,
  };
}

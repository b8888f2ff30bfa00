import type { AssignmentView } from "@shellyard/protocol";
import type { Db } from "../../postgres/connection.ts";
import { listSectionTimes } from "../deadlines/section-times.ts";
import { readWeightings } from "../exercises/weights.ts";
import { listReleasedGrades } from "../grades/grades.ts";
import { listOwnTerms, type Reader } from "./own-terms.ts";

/** A course's assignments as one member has them, in teaching order. A student has the open ones. */
export async function listAssignments(
  db: Db,
  reader: Reader,
  assignmentId?: string,
): Promise<AssignmentView[]> {
  const { courseId, userId, role } = reader;
  const [assignments, marks, weightingOf, ofSections] = await Promise.all([
    listOwnTerms(db, reader, assignmentId),
    listReleasedGrades(db, { courseId, assignmentId, userId }),
    readWeightings(db, courseId),
    role === "student" ? [] : listSectionTimes(db, courseId, assignmentId),
  ]);

  const marksByAssignment = Map.groupBy(marks, (mark) => mark.assignmentId);
  return assignments.map(({ hasBegun: _, ...terms }) => ({
    ...terms,
    sectionTimes: ofSections
      .filter((times) => times.assignmentId === terms.id)
      .map((times) => ({
        sectionId: times.sectionId,
        opensAt: times.opensAt?.toISOString() ?? null,
        dueAt: times.dueAt?.toISOString() ?? null,
      })),
    exercises: terms.exercises.map((part) => {
      const found = marksByAssignment.get(terms.id)?.find(({ exercise }) => exercise === part.slug);
      const { mark = null, passed = false, late = false, started = false } = found ?? {};
      const weighting = weightingOf(part.slug);
      const marked = weighting.weight > 0 ? { mark, late } : { mark: null, late: false };
      return { ...part, ...weighting, ...marked, passed, started };
    }),
  }));
}

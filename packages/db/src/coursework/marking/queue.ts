import {
  handPoints,
  type MarkingQueue,
  type MarkingSummary,
  type QueueEntry,
  type SectionFilter,
} from "@shellyard/protocol";
import { handShare } from "@shellyard/rules";
import { and, countDistinct, eq, sql } from "drizzle-orm";
import { inSection } from "../../people/accounts/people-lists.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignments, attempts } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { rubrics } from "../../schema/marking.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { listGradedAssignments } from "../grades/graded-assignments.ts";
import type { Marker } from "./audit.ts";
import { type HandedInWork, listHandedIn, requireAssigned } from "./handed-in.ts";
import { type Rubric, readRubric, rubricViewOf } from "./rubrics.ts";

export async function readQueue(
  db: Db,
  by: Marker,
  filter: SectionFilter = {},
): Promise<MarkingQueue> {
  const { title } = await requireAssigned(db, by);
  const [rubric, all] = await Promise.all([readRubric(db, by), listHandedIn(db, by)]);
  // The rubric is the whole class's, and so are its counts.
  const shown = filter.sectionId ? await listHandedIn(db, { ...by, ...filter }) : all;
  const written = Math.max(0, ...all.map(({ attempt }) => attempt.written));
  return {
    title,
    rubric: rubricViewOf(rubric, all),
    handShare: handShare({ weight: rubric.weight, written }),
    items: shown.map((work) => queueEntryOf(work, rubric, by.actorId)),
    nextCursor: null,
  };
}

export function queueEntryOf(work: HandedInWork, rubric: Rubric, readerId: string): QueueEntry {
  const { attempt, shown, state, marking, holder } = work;
  return {
    attemptId: attempt.id,
    ...shown,
    state,
    points: marking && handPoints(rubric, marking),
    heldBy: holder && holder.id !== readerId ? holder.name : null,
  };
}

/** How far the marking of each exercise of a course has come, in teaching order. */
export async function summariseMarking(
  db: Db,
  courseId: string,
  filter: SectionFilter = {},
): Promise<MarkingSummary[]> {
  const [graded, counts, stored] = await Promise.all([
    listGradedAssignments(db, courseId, { practice: true }),
    countHandedIn(db, courseId, filter),
    db
      .select({ rubric: rubrics })
      .from(rubrics)
      .innerJoin(assignments, eq(assignments.id, rubrics.assignmentId))
      .where(eq(assignments.courseId, courseId)),
  ]);
  const summaries: MarkingSummary[] = [];
  for (const { id: assignmentId, title: assignment, exercises } of graded) {
    for (const { slug: exercise, title } of exercises) {
      const isThis = (row: { assignmentId: string | null; exercise: string | null }): boolean =>
        row.assignmentId === assignmentId && row.exercise === exercise;
      const { handedIn = 0, written = false } = counts.find(isThis) ?? {};
      const rubric = stored.find((row) => isThis(row.rubric))?.rubric;
      const all = rubric
        ? await listHandedIn(db, { courseId, assignmentId, exercise, ...filter })
        : [];
      summaries.push({
        ...{ assignmentId, assignment, exercise, title, handedIn },
        byHand: written || rubric !== undefined,
        released: Boolean(rubric?.releasedAt),
        marked: all.filter(({ marking, attempt }) => marking?.attemptId === attempt.id).length,
        secondLooks: all.filter(({ state }) => state === "second-look").length,
      });
    }
  }
  return summaries;
}

function countHandedIn(db: Db, courseId: string, filter: SectionFilter) {
  return db
    .select({
      assignmentId: workspaces.assignmentId,
      exercise: workspaces.exercise,
      handedIn: countDistinct(workspaces.id),
      written: sql<boolean>`bool_or(${attempts.checks} @> '[{"byHand": true}]')`,
    })
    .from(workspaces)
    .innerJoin(attempts, eq(attempts.workspaceId, workspaces.id))
    .innerJoin(
      memberships,
      and(eq(memberships.courseId, courseId), eq(memberships.userId, workspaces.userId)),
    )
    .where(
      and(
        eq(workspaces.courseId, courseId),
        eq(memberships.role, "student"),
        inSection(filter, workspaces.userId),
      ),
    )
    .groupBy(workspaces.assignmentId, workspaces.exercise);
}

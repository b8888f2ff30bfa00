import { handPoints } from "@shellyard/protocol";
import type { HandedIn, HandPart, LateTerms } from "@shellyard/rules";
import { and, desc, eq, gt, inArray, isNotNull, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { assignments, attempts, extensions } from "../../schema/assignments.ts";
import { courses } from "../../schema/courses.ts";
import { markings, rubricItems, rubrics } from "../../schema/marking.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { lateTermColumns, type Mark, type MarkScope } from "./marks.ts";

/** What `combineMarks` needs to know about the hand-marked part of one student's mark. */
export interface HandMark extends Pick<Mark, "userId" | "assignmentId" | "exercise"> {
  part: HandPart;
  terms: LateTerms;
  /** Null until staff have marked the work. */
  given: HandedIn | null;
  released: boolean;
}

/** Of an attempt's points, how many are for written answers, and what share of all that is. */
export const writtenPoints = sql<number>`(
  select coalesce(sum((item ->> 'maxPoints')::float), 0)
  from jsonb_array_elements(${attempts.checks}) item where item @> '{"byHand": true}')`;
export const writtenShare = sql<number>`coalesce(${writtenPoints} / nullif((
  select sum((item ->> 'maxPoints')::float) from jsonb_array_elements(${attempts.checks}) item
), 0), 0)`;

/** For a query that has workspaces. */
export const rubricOfWorkspace = and(
  eq(rubrics.assignmentId, workspaces.assignmentId),
  eq(rubrics.exercise, workspaces.exercise),
);

/** A row for each student who has handed in an exercise that has a rubric or a written answer. */
export async function listHandMarks(db: Db, scope: MarkScope): Promise<HandMark[]> {
  const rows = await listMarkings(db, scope);
  const rubricIds = [...new Set(rows.flatMap((row) => (row.marking && row.rubric?.id) ?? []))];
  const items = rubricIds.length
    ? await db.select().from(rubricItems).where(inArray(rubricItems.rubricId, rubricIds))
    : [];
  const itemsByRubric = Map.groupBy(items, ({ rubricId }) => rubricId);
  return rows.map(({ userId, assignmentId, exercise, rubric, marking, at, written, ...terms }) => {
    const scale = rubric && { ...rubric, items: itemsByRubric.get(rubric.id) ?? [] };
    return {
      userId,
      assignmentId,
      exercise: exercise ?? "",
      part: { weight: rubric?.weight ?? 0, written },
      terms,
      given: scale && marking && { score: handPoints(scale, marking) / scale.points, at },
      released: Boolean(rubric?.releasedAt),
    };
  });
}

function listMarkings(db: Db, { courseId, assignmentId, userId, userIds }: MarkScope) {
  const markedOrLatest = db
    .select({ at: attempts.at, written: writtenShare.as("written") })
    .from(attempts)
    .where(
      and(
        eq(attempts.workspaceId, workspaces.id),
        eq(attempts.id, sql`coalesce(${markings.attemptId}, ${attempts.id})`),
      ),
    )
    .orderBy(desc(attempts.number))
    .limit(1)
    .as("read");
  return db
    .select({
      userId: workspaces.userId,
      assignmentId: assignments.id,
      exercise: workspaces.exercise,
      rubric: rubrics,
      marking: { itemIds: markings.itemIds, adjustment: markings.adjustment },
      at: markedOrLatest.at,
      written: markedOrLatest.written,
      ...lateTermColumns(workspaces.userId),
    })
    .from(workspaces)
    .innerJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .innerJoin(courses, eq(courses.id, assignments.courseId))
    .leftJoin(extensions, extensionOf(workspaces.userId))
    .leftJoin(rubrics, rubricOfWorkspace)
    .leftJoin(markings, eq(markings.workspaceId, workspaces.id))
    .innerJoinLateral(markedOrLatest, sql`true`)
    .where(
      and(
        eq(workspaces.courseId, courseId),
        when(assignmentId, (id) => eq(workspaces.assignmentId, id)),
        when(userId, (id) => eq(workspaces.userId, id)),
        when(userIds, (ids) => inArray(workspaces.userId, ids)),
        or(isNotNull(rubrics.id), gt(markedOrLatest.written, 0)),
      ),
    );
}

// Which assignment a link in the LMS opens, and which column of its gradebook gets the marks.
import { and, asc, eq, exists, gte, inArray, ne, notInArray, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { copyCourse } from "../administration/course-lifecycle.ts";
import type { CourseAction } from "../audit/course-action.ts";
import type { Db } from "../postgres/connection.ts";
import { assignments } from "../schema/assignments.ts";
import { ltiAliases, ltiLineItems, ltiScores, ltiStaleMarks } from "../schema/lti.ts";
import type { LmsContext } from "./contexts.ts";

type Assignment = Pick<typeof assignments.$inferSelect, "id" | "title" | "opensAt" | "dueAt">;

/** A column that the LMS no longer lists is forgotten once a mark has failed so often. */
const FAILURES_OF_A_LOST_COLUMN = 3;

export function listLinkable(db: Db, courseId: string): Promise<Assignment[]> {
  const { id, title, opensAt, dueAt } = assignments;
  return db
    .select({ id, title, opensAt, dueAt })
    .from(assignments)
    .where(eq(assignments.courseId, courseId))
    .orderBy(asc(assignments.position));
}

export async function courseOfAssignment(db: Db, id: string): Promise<string | undefined> {
  const [found] = await db.select().from(assignments).where(eq(assignments.id, id));
  return found?.courseId;
}

/**
 * The course's assignment for a link: the one that it names, or else the copy of that one. In a course
 * that was copied here before it was linked, that is the only one with the same title.
 */
export async function resolveLink(
  db: Db,
  courseId: string,
  namedId: string,
): Promise<Assignment | undefined> {
  const inCourse = eq(assignments.courseId, courseId);
  const copies = db
    .select({ id: ltiAliases.assignmentId })
    .from(ltiAliases)
    .where(eq(ltiAliases.formerId, namedId));
  const [known] = await db
    .select()
    .from(assignments)
    .where(and(inCourse, or(eq(assignments.id, namedId), inArray(assignments.id, copies))));
  if (known) return known;

  const named = alias(assignments, "named");
  const title = db.select({ title: named.title }).from(named).where(eq(named.id, namedId));
  const [namesake, other] = await db
    .select()
    .from(assignments)
    .where(and(inCourse, inArray(assignments.title, title)));
  if (!namesake || other) return undefined;
  await db
    .insert(ltiAliases)
    .values({ formerId: namedId, assignmentId: namesake.id })
    .onConflictDoNothing();
  return namesake;
}

/** Copies a course, so that links to it or to any course that it came from open the copy's own. */
export async function copyLinkedCourse(tx: Db, by: CourseAction, title: string): Promise<string> {
  const courseId = await copyCourse(tx, by, title);
  const inOrder = (id: string) => sql`(
    select id, row_number() over (order by position) as place
    from ${assignments} where course_id = ${id})`;
  await tx.execute(sql`
    insert into ${ltiAliases} (former_id, assignment_id)
    select former.id, copy.id
    from ${inOrder(by.courseId)} original join ${inOrder(courseId)} copy using (place),
      lateral (select original.id union
        select former_id from ${ltiAliases} where assignment_id = original.id) former (id)`);
  return courseId;
}

/** Only staff can move a column to another assignment: a student may have a say in a link's address. */
export async function noteLineItem(
  db: Db,
  context: LmsContext,
  item: { url: string; assignmentId: string },
  { mayMove }: { mayMove: boolean },
): Promise<void> {
  const changed = await db
    .insert(ltiLineItems)
    .values({ ...item, contextId: context.id })
    .onConflictDoUpdate({
      target: [ltiLineItems.contextId, ltiLineItems.url],
      set: { assignmentId: item.assignmentId },
      setWhere: mayMove ? ne(ltiLineItems.assignmentId, item.assignmentId) : sql`false`,
    })
    .returning({ id: ltiLineItems.id });
  if (changed.length > 0) await db.insert(ltiStaleMarks).values({ courseId: context.courseId });
}

/** Takes the LMS's list of columns, so that marks go to one whose link nobody has opened. */
export async function noteLineItems(
  db: Db,
  context: LmsContext,
  listed: { url: string; assignmentId?: string }[],
): Promise<void> {
  for (const { url, assignmentId: namedId } of listed) {
    const assignment = namedId && (await resolveLink(db, context.courseId, namedId));
    if (!assignment) continue;
    await noteLineItem(db, context, { url, assignmentId: assignment.id }, { mayMove: false });
  }
  const failing = and(
    eq(ltiScores.lineItemId, ltiLineItems.id),
    gte(ltiScores.failures, FAILURES_OF_A_LOST_COLUMN),
  );
  const urls = listed.map(({ url }) => url);
  if (urls.length === 0) return;
  await db
    .delete(ltiLineItems)
    .where(
      and(
        eq(ltiLineItems.contextId, context.id),
        notInArray(ltiLineItems.url, urls),
        exists(db.select().from(ltiScores).where(failing)),
      ),
    );
}

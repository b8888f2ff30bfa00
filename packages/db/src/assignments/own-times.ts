// An assignment's times as one student has them, for a query that has `assignments`. Of the
// student's sections that have times of their own, the earliest opening and the latest due time hold.
import { type Column, type SQL, sql } from "drizzle-orm";
import { assignments } from "../schema/assignments.ts";
import { sectionTimes } from "../schema/sections.ts";

/** Null for a draft, whatever its sections have. */
export function opensAtFor(userId: Column | string): SQL<Date | null> {
  const { opensAt } = assignments;
  const own = sql`coalesce(${timeOfSections("opens_at", userId)}, ${opensAt})`;
  return sql`(case when ${opensAt} is not null then ${own} end)`.mapWith(opensAt);
}

/** Before any extension. Null is never. */
export function dueAtFor(userId: Column | string): SQL<Date | null> {
  const { dueAt } = assignments;
  const own = sql`coalesce(${timeOfSections("due_at", userId)}, ${dueAt})`;
  return sql`nullif(${own}, 'infinity')`.mapWith(dueAt);
}

export function hasOpenedFor(userId: Column | string): SQL {
  return sql`${opensAtFor(userId)} <= ${new Date().toISOString()}`;
}

/** The function is a migration's. Most assignments have no sections' times, and skip the call. */
function timeOfSections(time: "opens_at" | "due_at", userId: Column | string): SQL {
  return sql`case when ${assignments.id} in (select assignment_id from ${sectionTimes})
    then (times_of_sections(${assignments.id}, ${userId})).${sql.identifier(time)} end`;
}

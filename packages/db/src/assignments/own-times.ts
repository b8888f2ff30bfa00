// An assignment's times as one student has them, for a query that has `assignments`. Of the
// student's sections that have times of their own, the earliest opening and the latest due time hold.
import { type Column, type SQL, sql } from "drizzle-orm";
import { assignments } from "../schema/assignments.ts";
import { memberships } from "../schema/courses.ts";
import { sectionMembers, sectionTimes } from "../schema/sections.ts";

/** Null for a draft, whatever its sections have. */
export function opensAtFor(userId: Column | string): SQL<Date | null> {
  const earliest = sql`min(coalesce(own.opens_at, ${assignments.opensAt}))`;
  return sql`(case when ${assignments.opensAt} is not null
    then coalesce(${overSections(earliest, userId)}, ${assignments.opensAt}) end)`.mapWith(
    assignments.opensAt,
  );
}

/** Before any extension. Null is never. */
export function dueAtFor(userId: Column | string): SQL<Date | null> {
  const latest = sql`max(coalesce(own.due_at, ${assignments.dueAt}, 'infinity'))`;
  return sql`nullif(coalesce(${overSections(latest, userId)}, ${assignments.dueAt}), 'infinity')`.mapWith(
    assignments.dueAt,
  );
}

export function hasOpenedFor(userId: Column | string): SQL {
  return sql`${opensAtFor(userId)} <= ${new Date().toISOString()}`;
}

/** Staff belong to sections too, and always have the class's times. */
function overSections(aggregate: SQL, userId: Column | string): SQL {
  return sql`(
    select ${aggregate} from ${sectionTimes} own join ${sectionMembers} place using (section_id)
    where own.assignment_id = ${assignments.id} and place.user_id = ${userId} and not exists (
      select from ${memberships} staff where staff.course_id = ${assignments.courseId}
        and staff.user_id = place.user_id and staff.role <> 'student'))`;
}

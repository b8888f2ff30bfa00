import { eq, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { only } from "../rows.ts";
import { assignments } from "../schema/assignments.ts";
import { courses } from "../schema/courses.ts";

/** The moment that an ISO time stands for. One with no offset is by the course's clock. */
export async function courseMoment(db: Db, courseId: string, time: string): Promise<Date> {
  if (/(Z|[+-]\d\d:\d\d)$/.test(time)) return new Date(time);
  const at = sql`${time}::text::timestamp at time zone ${courses.timeZone}`;
  const moment = db.select({ at: at.mapWith(assignments.dueAt) }).from(courses);
  return only(await moment.where(eq(courses.id, courseId))).at;
}

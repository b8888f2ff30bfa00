import { eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { courses } from "../../schema/courses.ts";

export async function timeZoneOf(db: Db, courseId: string): Promise<string> {
  const zones = db.select({ timeZone: courses.timeZone }).from(courses);
  return only(await zones.where(eq(courses.id, courseId))).timeZone;
}

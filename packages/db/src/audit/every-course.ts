import { asc } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { courses } from "../schema/courses.ts";
import { appendAudit } from "./chain.ts";

/** Records a change to the whole lab in the audit of each course. */
export async function auditEveryCourse(
  tx: Db,
  entry: { actorId: string; rule: string; reason: string },
): Promise<void> {
  // Each chain is locked in turn, so everyone must take them in one order.
  const all = await tx.select({ courseId: courses.id }).from(courses).orderBy(asc(courses.id));
  for (const { courseId } of all) await appendAudit(tx, { ...entry, kind: "staff", courseId });
}

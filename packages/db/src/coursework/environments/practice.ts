import { LabError, SHIPPED_SOFTWARE } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { courses } from "../../schema/courses.ts";
import { type CourseActor, lockCoursework } from "../exercises/authorship.ts";
import { listOwnEnvironments } from "./own.ts";

/** The name of a course's environment for free practice. Null until an instructor chooses one. */
export async function readPracticeName(db: Db, courseId: string): Promise<string | null> {
  const course = eq(courses.id, courseId);
  return only(await db.select({ name: courses.environment }).from(courses).where(course)).name;
}

export function choosePractice(db: Db, by: CourseActor, name: string): Promise<void> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const own = await listOwnEnvironments(tx, courseId);
    const names = [...SHIPPED_SOFTWARE, ...own.map((environment) => environment.name)];
    if (!names.includes(name)) {
      const advice = `Choose one of ${names.join(", ")}, or make it first.`;
      throw new LabError("invalid", `There is no environment named "${name}". ${advice}`);
    }
    const before = await readPracticeName(tx, courseId);
    if (before === name) return;
    await tx.update(courses).set({ environment: name }).where(eq(courses.id, courseId));
    const reason = `Free practice is now in "${name}". It was in "${before ?? "base"}".`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "course-environment", reason });
  });
}

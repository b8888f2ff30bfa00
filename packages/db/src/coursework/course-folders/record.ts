import type { CourseOutline } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { courseFolders } from "../../schema/course-folders.ts";
import { type CourseActor, lockCoursework } from "../exercises/authorship.ts";

export type FolderRecord = typeof courseFolders.$inferSelect;

const ofCourse = (courseId: string) => eq(courseFolders.courseId, courseId);

/** Reads the record, and locks the course's exercises and assignments until `tx` ends. */
export async function lockFolderRecord(tx: Db, courseId: string): Promise<FolderRecord> {
  await lockCoursework(tx, courseId);
  const [record] = await tx.select().from(courseFolders).where(ofCourse(courseId));
  return record ?? { courseId, outline: null, sources: {}, places: [], shared: {} };
}

export async function saveFolderRecord(
  tx: Db,
  record: typeof courseFolders.$inferInsert,
): Promise<void> {
  await tx
    .insert(courseFolders)
    .values(record)
    .onConflictDoUpdate({ target: courseFolders.courseId, set: record });
}

export async function readOutline(db: Db, courseId: string): Promise<CourseOutline | null> {
  const { outline } = courseFolders;
  const [record] = await db.select({ outline }).from(courseFolders).where(ofCourse(courseId));
  return record?.outline ?? null;
}

export async function changeOutline(
  tx: Db,
  by: CourseActor,
  outline: CourseOutline,
): Promise<void> {
  await saveFolderRecord(tx, { courseId: by.courseId, outline });
  const titles = outline.units.map(({ title }) => title).join(", ") || "none";
  const reason = `Set the units of "${outline.title}": ${titles}.`;
  await appendAudit(tx, { ...by, kind: "staff", rule: "course-units", reason });
}

/** The copy has shared nothing with a folder yet, so the first push to it sets all that it names. */
export async function copyFolderRecord(tx: Db, fromId: string, toId: string): Promise<void> {
  const [record] = await tx.select().from(courseFolders).where(ofCourse(fromId));
  if (record) await saveFolderRecord(tx, { ...record, courseId: toId, shared: {} });
}

// A restored lab may be a copy beside the real one, and its marks may be older than the LMS's. So it
// sends none until an administrator says that it is the real one.
import { eq, sql } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { labValues } from "../schema/lab.ts";

export const PAUSE_KEY = "lms-marks-paused";

export const marksPaused = sql<boolean>`exists (select from lab_values where key = ${PAUSE_KEY})`;

export async function areMarksPaused(db: Db): Promise<boolean> {
  return (await db.$count(labValues, eq(labValues.key, PAUSE_KEY))) > 0;
}

export async function resumeMarks(db: Db): Promise<void> {
  await db.delete(labValues).where(eq(labValues.key, PAUSE_KEY));
}

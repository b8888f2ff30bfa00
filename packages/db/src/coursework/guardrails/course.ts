import {
  DEFAULT_GUARDRAILS,
  type Guardrails,
  type GuardrailsEdit,
  mergeEdit,
} from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { courses } from "../../schema/courses.ts";

const stored = (db: Db, courseId: string) =>
  db.select({ guardrails: courses.guardrails }).from(courses).where(eq(courses.id, courseId));

export async function readCourseGuardrails(db: Db, courseId: string): Promise<Guardrails> {
  return { ...DEFAULT_GUARDRAILS, ...only(await stored(db, courseId)).guardrails };
}

/** Replaces the fields that are given, records who did, and returns them all. */
export function changeCourseGuardrails(
  db: Db,
  { courseId, actorId }: { courseId: string; actorId: string },
  edit: GuardrailsEdit<Guardrails>,
): Promise<Guardrails> {
  return db.transaction(async (tx) => {
    const course = only(await stored(tx, courseId).for("no key update"));
    const before = { ...DEFAULT_GUARDRAILS, ...course.guardrails };
    const change = mergeEdit(before, edit);
    const reason = describeChanges(before, change);
    if (!reason) return before;
    const guardrails = { ...before, ...change };
    await tx.update(courses).set({ guardrails }).where(eq(courses.id, courseId));
    const rule = "course-guardrails";
    await appendAudit(tx, { kind: "guardrails", rule, courseId, actorId, reason });
    return guardrails;
  });
}

import {
  combineGuardrails,
  type GuardrailsEdit,
  type InheritedGuardrails,
  mergeEdit,
  type StudentGuardrails,
} from "@shellyard/protocol";
import { asc, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { courses, memberships, ownGuardrails } from "../../schema/courses.ts";

const NONE: StudentGuardrails = { blockedPaths: [], readOnlyPaths: [], notes: [] };

export async function readOwnGuardrails(db: Db, userId: string): Promise<StudentGuardrails> {
  const [own] = await db.select().from(ownGuardrails).where(eq(ownGuardrails.userId, userId));
  return { ...NONE, ...own?.guardrails };
}

/** Replaces the fields that are given, records it in each of the user's courses, and returns all. */
export function changeOwnGuardrails(
  db: Db,
  userId: string,
  edit: GuardrailsEdit<StudentGuardrails>,
): Promise<StudentGuardrails> {
  return db.transaction(async (tx) => {
    // The user's row is locked, as there may be no row of guardrails yet.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
    const before = await readOwnGuardrails(tx, userId);
    const change = mergeEdit(before, edit);
    const reason = describeChanges(before, change);
    if (!reason) return before;

    const guardrails = { ...before, ...change };
    await tx
      .insert(ownGuardrails)
      .values({ userId, guardrails })
      .onConflictDoUpdate({ target: ownGuardrails.userId, set: { guardrails } });
    const entry = { rule: "own-guardrails", studentId: userId, actorId: userId, reason };
    for (const { courseId } of await listInheritedGuardrails(tx, userId)) {
      await appendAudit(tx, { kind: "guardrails", courseId, ...entry });
    }
    return guardrails;
  });
}

/** What each of a user's courses imposes already. */
export async function listInheritedGuardrails(
  db: Db,
  userId: string,
): Promise<InheritedGuardrails[]> {
  const rows = await db
    .select({ courseId: courses.id, title: courses.title, guardrails: courses.guardrails })
    .from(memberships)
    .innerJoin(courses, eq(courses.id, memberships.courseId))
    .where(eq(memberships.userId, userId))
    // One fixed order, so that two changes that lock these courses' audits cannot deadlock.
    .orderBy(asc(courses.id));
  return rows.map(({ courseId, title, guardrails }) => {
    const { profile, blockedPaths, readOnlyPaths, notes } = combineGuardrails(guardrails);
    return { courseId, title, profile, blockedPaths, readOnlyPaths, notes };
  });
}

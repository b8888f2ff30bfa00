import { createHmac, randomBytes } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import { and, desc, eq, getTableColumns, lt, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { seedKey } from "../../postgres/lab-values.ts";
import { given, givenRow, prepared } from "../../postgres/prepared.ts";
import { append, lockSession, type Writer } from "../../sandboxes/sessions/log.ts";
import { openSessionIn, type WorkspaceOwner } from "../../sandboxes/sessions/sessions.ts";
import { variants } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { sessions } from "../../schema/sessions.ts";
import { planFirstCollection } from "../deadlines/deadlines.ts";
import { type ExerciseVersion, findVersion } from "../exercises/versions.ts";
import { projectSeed } from "../lessons/projects.ts";

export type StoredVariant = typeof variants.$inferSelect & { version: ExerciseVersion };

const SEED_BYTES = 16;

/** What a version of an exercise lets one student's tutor do. */
type Rules = Pick<StoredVariant, "guardrails" | "tutorMode">;

const variantIn = prepared((db) =>
  db
    .select({ ...getTableColumns(variants), version: exerciseVersions })
    .from(variants)
    .innerJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(eq(variants.workspaceId, given("workspaceId"))),
);

const variantExists = prepared((db) =>
  db
    .select({ id: variants.workspaceId })
    .from(variants)
    .where(eq(variants.workspaceId, given("workspaceId"))),
);

const insertVariant = prepared((db) =>
  db
    .insert(variants)
    .values(givenRow("workspaceId", "versionId", "seed", "guardrails", "tutorMode")),
);

/** The version for someone who starts now. Staff who try one out get it proven or not. */
export async function versionToStart(
  db: Db,
  { courseId, assignmentId, exercise, practice }: WorkspaceOwner & { practice?: boolean },
): Promise<ExerciseVersion> {
  const wanted = assignmentId || practice ? ({ proven: true } as const) : {};
  const version = exercise && (await findVersion(db, courseId, exercise, wanted));
  if (!version) throw new LabError("not_found", `There is no exercise named "${exercise}".`);
  return version;
}

/**
 * The seed for someone who starts now. In an assignment it is derived and not drawn, so that a
 * worker can make the student's variant before they arrive.
 */
export async function seedToStart(
  db: Db,
  owner: WorkspaceOwner,
  version: ExerciseVersion,
): Promise<string> {
  const ofProject = await projectSeed(db, owner, version);
  if (ofProject) return ofProject;
  const { assignmentId, userId } = owner;
  if (!assignmentId) return randomBytes(SEED_BYTES).toString("hex");
  return createHmac("sha256", await seedKey(db))
    .update(JSON.stringify([assignmentId, userId, version.slug]))
    .digest()
    .toString("hex", 0, SEED_BYTES);
}

/** Like `openSession`. A student's first session on an exercise fixes their seed, for good. */
export function openExerciseSession(
  db: Db,
  owner: WorkspaceOwner,
  rulesOf: (version: ExerciseVersion, seed: string) => Rules,
): Promise<string> {
  return db.transaction(async (tx) => {
    const { id: sessionId, workspaceId, isNew } = await openSessionIn(tx, owner);
    if ((await variantExists(tx, { workspaceId })).length > 0) {
      // Instructions assume a directory, so a new session goes on from where the last one ended.
      const [last] = isNew ? await lastEnded(tx, workspaceId) : [];
      if (last) await tx.update(sessions).set(last).where(eq(sessions.id, sessionId));
      return sessionId;
    }

    const version = await versionToStart(tx, owner);
    const seed = await seedToStart(tx, owner, version);
    const { guardrails, tutorMode } = rulesOf(version, seed);
    await insertVariant(tx, { workspaceId, versionId: version.id, seed, guardrails, tutorMode });
    const { assignmentId } = owner;
    if (assignmentId) await planFirstCollection(tx, { assignmentId, workspaceId });
    return sessionId;
  });
}

function lastEnded(db: Db, workspaceId: string): Promise<{ cwd: string }[]> {
  return db
    .select({ cwd: sessions.cwd })
    .from(sessions)
    .where(and(eq(sessions.workspaceId, workspaceId), eq(sessions.state, "ended")))
    .orderBy(desc(sessions.createdAt))
    .limit(1);
}

/** Holds the seed and the solution: never send it to a student. */
export async function requireVariant(db: Db, workspaceId: string): Promise<StoredVariant> {
  const [variant] = await variantIn(db, { workspaceId });
  if (variant) return variant;
  throw new LabError("conflict", "This session has no exercise. Open one from your assignments.");
}

/** Moves a student to another version, unless their version has changed since it was read. */
export async function moveVariant(
  db: Db,
  from: Pick<StoredVariant, "workspaceId" | "versionId">,
  { versionId, guardrails, tutorMode }: Rules & { versionId: string },
): Promise<void> {
  await db
    .update(variants)
    .set({ versionId, guardrails, tutorMode })
    .where(and(eq(variants.workspaceId, from.workspaceId), eq(variants.versionId, from.versionId)));
}

/** Keeps an answer for the checks to come. Null withdraws it. */
export function submitAnswer(db: Db, writer: Writer, answer: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, writer);
    await tx.update(variants).set({ answer }).where(eq(variants.workspaceId, workspaceId));
    if (answer !== null) await append(tx, writer, { type: "answer.submitted", data: { answer } });
  });
}

/** Counts the next of an exercise's hints as used, if one of the first `upTo` is left. */
export function useHint(db: Db, writer: Writer, upTo: number): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId, state } = await lockSession(tx, writer);
    if (state === "ended")
      throw new LabError("conflict", "This session has ended. Start a new one.");
    const [used] = await tx
      .update(variants)
      .set({ hintsUsed: sql`${variants.hintsUsed} + 1` })
      .where(and(eq(variants.workspaceId, workspaceId), lt(variants.hintsUsed, upTo)))
      .returning({ number: variants.hintsUsed });
    if (used) await append(tx, writer, { type: "hint.shown", data: used });
  });
}

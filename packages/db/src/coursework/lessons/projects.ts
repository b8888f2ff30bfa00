import type { ReferenceUse, StepOrigin } from "@shellyard/protocol";
import { type StartedStep, seedToContinue } from "@shellyard/rules";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import type { WorkspaceOwner } from "../../sandboxes/sessions/sessions.ts";
import { variants } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { workspaces } from "../../schema/workspaces.ts";
import type { ExerciseVersion } from "../exercises/versions.ts";

interface Begun extends StartedStep {
  workspaceId: string;
  snapshotId: string | null;
  origin: StepOrigin | null;
  referencesSeen: string[];
}

const begunBy = prepared((db) =>
  db
    .select({
      workspaceId: workspaces.id,
      snapshotId: workspaces.snapshotId,
      slug: exerciseVersions.slug,
      earlierSteps: exerciseVersions.earlierSteps,
      seed: variants.seed,
      origin: variants.origin,
      referencesSeen: variants.referencesSeen,
    })
    .from(variants)
    .innerJoin(workspaces, eq(workspaces.id, variants.workspaceId))
    .innerJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(
      and(
        eq(workspaces.userId, given("userId")),
        eq(workspaces.courseId, given("courseId")),
        // What staff try out is apart from what they do in an assignment.
        sql`(${workspaces.assignmentId} is null) = (${given("assignmentId")}::uuid is null)`,
      ),
    )
    .orderBy(desc(eq(workspaces.assignmentId, given("assignmentId"))), desc(variants.startedAt)),
);

/** All that someone has begun in a course: this assignment's first, and then the latest. */
function listBegun(
  db: Db,
  { userId, courseId, assignmentId = null }: WorkspaceOwner,
): Promise<Begun[]> {
  return begunBy(db, { userId, courseId, assignmentId });
}

/** The seed of the project that an exercise belongs to, if the student has begun it. */
export async function projectSeed(
  db: Db,
  owner: WorkspaceOwner,
  version: ExerciseVersion,
): Promise<string | undefined> {
  return seedToContinue(version, await listBegun(db, owner));
}

/** The saved files of a student's work on an earlier step of the same project. */
export async function earlierWorkspace(
  db: Db,
  owner: WorkspaceOwner,
  step: Pick<StartedStep, "slug" | "seed">,
): Promise<string | undefined> {
  const found = (await listBegun(db, owner)).find(
    ({ slug, seed, snapshotId }) => slug === step.slug && seed === step.seed && snapshotId,
  );
  return found?.workspaceId;
}

/** Says what the next start of a step is to begin from. */
export async function chooseOrigin(db: Db, workspaceId: string, origin: StepOrigin): Promise<void> {
  const wantsReference = origin === "reference";
  await db.update(variants).set({ wantsReference }).where(eq(variants.workspaceId, workspaceId));
}

/**
 * Records what a step began from. Once a student has seen a reference state, that stays recorded.
 */
export async function recordOrigin(
  db: Db,
  workspaceId: string,
  { slug, earlierSteps }: ExerciseVersion,
  origin: StepOrigin,
): Promise<void> {
  await db
    .update(variants)
    .set({ origin, ...(origin === "reference" && { referencesSeen: [slug, ...earlierSteps] }) })
    .where(eq(variants.workspaceId, workspaceId));
}

/** What an attempt that is made now must say of the reference state. */
export async function referenceUseOf(db: Db, workspaceId: string): Promise<ReferenceUse | null> {
  const [workspace] = await db.select().from(workspaces).where(eq(workspaces.id, workspaceId));
  const begun = workspace ? await listBegun(db, workspace) : [];
  const own = begun.find((step) => step.workspaceId === workspaceId);
  if (!own) return null;
  if (own.origin === "reference") return "started";
  return begun.some(({ referencesSeen }) => referencesSeen.includes(own.slug)) ? "seen" : null;
}

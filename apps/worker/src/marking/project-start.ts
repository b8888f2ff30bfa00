import {
  type Attempt,
  currentSnapshot,
  type Db,
  earlierWorkspace,
  readSnapshot,
  type Session,
  startBefore,
} from "@shellyard/db";
import { prepare, type Tree } from "@shellyard/exercises";
import type { Exercise } from "@shellyard/exercises/format";
import type { Services } from "../services/services.ts";
import { filesOf } from "../workspace/saved-workspace.ts";

/**
 * A student's files at the end of a step. One that they skipped passes on its starting files,
 * unless it is a task and the reference state may stand in for it: the result is then undefined.
 */
export async function workOnStep(
  services: Pick<Services, "db" | "host">,
  session: Session,
  step: Exercise,
  project: { seed: string; mayUseReference: boolean },
): Promise<Tree | undefined> {
  const { db, host } = services;
  const { seed, mayUseReference } = project;
  const workspaceId = await earlierWorkspace(db, session, { slug: step.slug, seed });
  const saved = workspaceId && (await currentSnapshot(db, workspaceId));
  if (saved) return filesOf(db, saved);
  if (step.checks.length > 0 && mayUseReference) return undefined;
  const earlier = step.before && (await workOnStep(services, session, step.before, project));
  if (step.before && !earlier) return undefined;
  return (await prepare(host, step, seed, earlier)).snapshot;
}

/** For a step of a project: the files with which its student began an attempt, or the next one. */
export async function startOfStep(
  db: Db,
  exercise: Exercise,
  { workspaceId, number = 2 ** 31 - 1 }: Pick<Attempt, "workspaceId"> & { number?: number },
): Promise<Tree | undefined> {
  const start = exercise.before && (await startBefore(db, { workspaceId, number }));
  return start && filesOf(db, await readSnapshot(db, start.snapshotId));
}

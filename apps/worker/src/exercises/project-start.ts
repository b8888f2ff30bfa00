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
import type { Services } from "../services.ts";
import { filesOf } from "../workspace/saved-workspace.ts";

/**
 * A student's files at the end of a step, if they have begun it. A page with no checks has no
 * solution to give away, so one that they skipped just passes on what came before it.
 */
export async function workOnStep(
  services: Pick<Services, "db" | "host">,
  session: Session,
  step: Exercise,
  seed: string,
): Promise<Tree | undefined> {
  const { db, host } = services;
  const workspaceId = await earlierWorkspace(db, session, { slug: step.slug, seed });
  const saved = workspaceId && (await currentSnapshot(db, workspaceId));
  if (saved) return filesOf(db, saved);
  if (step.checks.length > 0) return undefined;
  const earlier = step.before && (await workOnStep(services, session, step.before, seed));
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

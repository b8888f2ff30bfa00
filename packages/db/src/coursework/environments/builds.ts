import { hash } from "node:crypto";
import {
  type Environment,
  type EnvironmentBuild,
  environmentKey,
  storable,
} from "@shellyard/protocol";
import { and, asc, eq, notInArray } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { alive } from "../../sandboxes/sessions/workers.ts";
import { environmentBuilds } from "../../schema/environments.ts";
import { workers } from "../../schema/sessions.ts";

const { key, worker, state, log, error } = environmentBuilds;

/** A hash of an environment's whole definition. */
export function buildKey(environment: Environment): string {
  return hash("sha256", environmentKey(environment));
}

/** How far a worker has got. With no log, that of its earlier build stays. */
export async function recordBuild(
  db: Db,
  build: { key: string; worker: string; state: EnvironmentBuild["state"] },
  said: { log?: string; error?: string },
): Promise<void> {
  const set = {
    state: build.state,
    error: said.error ? storable(said.error) : null,
    ...(said.log && { log: storable(said.log) }),
  };
  await db
    .insert(environmentBuilds)
    .values({ ...build, ...set })
    .onConflictDoUpdate({ target: [key, worker], set });
}

/** An environment's builds on the workers that are running. */
export function listBuilds(db: Db, environment: Environment): Promise<EnvironmentBuild[]> {
  return db
    .select({ worker, state, log, error })
    .from(environmentBuilds)
    .innerJoin(workers, and(eq(workers.name, worker), alive))
    .where(eq(key, buildKey(environment)))
    .orderBy(asc(worker));
}

export async function buildKeysOf(db: Db, name: string): Promise<string[]> {
  const rows = await db.select({ key }).from(environmentBuilds).where(eq(worker, name));
  return rows.map((row) => row.key);
}

/** A worker builds again what it has no record of. */
export async function forgetFailedBuilds(db: Db, environment: Environment): Promise<void> {
  await db
    .delete(environmentBuilds)
    .where(and(eq(key, buildKey(environment)), eq(state, "failed")));
}

export async function forgetOtherBuilds(db: Db, name: string, kept: string[]): Promise<void> {
  await db.delete(environmentBuilds).where(and(eq(worker, name), notInArray(key, kept)));
}

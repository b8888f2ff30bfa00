import { buildKey, deferSession, releaseSession } from "@shellyard/db";
import { type Environment, placesOf } from "@shellyard/protocol";
import type { Journal } from "../journal/journal.ts";
import type { Services } from "../services/services.ts";

/** Takes so many of the worker's places for a session, if it has them. */
export type Reserve = (places: number) => boolean;

/**
 * Whether a session can have its sandbox here and now. If not, it is let go and told why. One that
 * has only to wait does so in the queue, where it holds nothing and outlasts any worker.
 */
export async function mayStart(
  { db, builds }: Services,
  journal: Journal,
  environment: Environment,
  reserve: Reserve,
): Promise<boolean> {
  const { lease } = journal;
  const places = placesOf(environment);
  const readiness = await builds.readiness(environment);
  if (readiness.state === "ready" && reserve(places)) return true;

  const named = `The environment "${environment.name}"`;
  if (readiness.state === "failed") {
    const [cause] = readiness.error.split("\n");
    const reason = `${named} could not be built, so tell your instructor. ${cause}`;
    await journal.write(() => releaseSession(db, lease, "suspended", reason));
  } else if (readiness.state === "building") {
    const needs = { places, awaitedBuild: buildKey(environment) };
    const reason = `${named} is being built, which can take some minutes.`;
    await journal.write(() => deferSession(db, lease, needs, reason));
  } else {
    const reason = `${named} needs more room than is free.`;
    await journal.write(() => deferSession(db, lease, { places }, reason));
  }
  return false;
}

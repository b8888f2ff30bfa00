import { buildKey, deferSession, releaseSession } from "@shellyard/db";
import { type Environment, placesOf } from "@shellyard/protocol";
import type { Journal } from "../journal/journal.ts";
import type { Services } from "../services/services.ts";

/** Reserves this many of the worker's places for a session. False if too few are free. */
export type Reserve = (places: number) => boolean;

/**
 * Whether a session can start on this worker now. If not, it is released with a reason. One that
 * only has to wait goes back to the queue, where it takes no place and depends on no worker.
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

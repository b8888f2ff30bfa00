// A marker holds the work that they have open, so that two people never mark the same student.

import { LabError, type SectionFilter } from "@shellyard/protocol";
import { and, eq, inArray } from "drizzle-orm";
import { inSeconds } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { markingHolds } from "../../schema/marking.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { type AttemptAddress, requireAttempt } from "./attempts.ts";
import { lockMarking, type Marker } from "./audit.ts";
import { type HandedInWork, listHandedIn } from "./handed-in.ts";

/** Someone who acts on the work of which one attempt is a part. */
export interface AttemptMarker extends AttemptAddress {
  actorId: string;
}

/** A page renews its hold, so this is how long a closed laptop keeps work from the others. */
const HOLD_MINUTES = 5;

export async function requireWork(
  db: Db,
  by: AttemptMarker,
): Promise<{ marker: Marker; work: HandedInWork }> {
  const { userId, exercise } = await requireAttempt(db, by);
  const marker = { ...by, exercise };
  const [work] = await listHandedIn(db, marker, userId);
  if (work) return { marker, work };
  throw new LabError("not_found", "Only the work of the course's present students is marked.");
}

/** Like `requireWork`, for a transaction that changes it. Refuses work that another marker holds. */
export async function lockWork(tx: Db, by: AttemptMarker): ReturnType<typeof requireWork> {
  const found = await awaitTurn(tx, by);
  if (isFreeFor(found.work, by.actorId)) return found;
  const who = found.work.holder?.name;
  throw new LabError("conflict", `${who} is marking this work now. Go on to the next.`);
}

/** Holds work, or goes on holding it. Says who has it instead, if someone does. */
export function holdWork(db: Db, by: AttemptMarker): Promise<{ heldBy: string | null }> {
  return db.transaction(async (tx) => {
    const { marker, work } = await awaitTurn(tx, by);
    if (!isFreeFor(work, by.actorId)) return { heldBy: work.holder?.name ?? null };
    await hold(tx, marker, work);
    return { heldBy: null };
  });
}

/** Holds the next work that needs a marker and has none, and returns its attempt. */
export function holdNextWork(
  db: Db,
  by: Marker & SectionFilter,
  after?: number,
): Promise<number | null> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, by);
    const all = await listHandedIn(tx, by);
    const at = all.findIndex(({ attempts }) => attempts.some(({ id }) => id === after));
    const others = [...all.slice(at + 1), ...all.slice(0, Math.max(0, at))];
    const next = others.find((work) => work.state !== "marked" && isFreeFor(work, by.actorId));
    if (next) await hold(tx, by, next);
    return next?.attempt.id ?? null;
  });
}

export async function letGoOfWork(db: Db, by: AttemptMarker): Promise<void> {
  const { workspaceId } = await requireAttempt(db, by);
  await db
    .delete(markingHolds)
    .where(and(eq(markingHolds.workspaceId, workspaceId), eq(markingHolds.markerId, by.actorId)));
}

async function awaitTurn(tx: Db, by: AttemptMarker): ReturnType<typeof requireWork> {
  const { exercise } = await requireAttempt(tx, by);
  await lockMarking(tx, { ...by, exercise });
  return requireWork(tx, by);
}

function isFreeFor({ holder }: HandedInWork, markerId: string): boolean {
  return !holder || holder.id === markerId;
}

/** A marker holds one student's work at an exercise at a time. */
async function hold(tx: Db, by: Marker, { workspaceId }: HandedInWork): Promise<void> {
  const ofExercise = tx
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(
      and(
        eq(workspaces.courseId, by.courseId),
        eq(workspaces.assignmentId, by.assignmentId),
        eq(workspaces.exercise, by.exercise),
      ),
    );
  await tx
    .delete(markingHolds)
    .where(
      and(eq(markingHolds.markerId, by.actorId), inArray(markingHolds.workspaceId, ofExercise)),
    );
  const held = { markerId: by.actorId, until: inSeconds(HOLD_MINUTES * 60) };
  await tx
    .insert(markingHolds)
    .values({ workspaceId, ...held })
    .onConflictDoUpdate({ target: markingHolds.workspaceId, set: held });
}

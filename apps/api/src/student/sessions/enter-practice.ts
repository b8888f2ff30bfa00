import {
  beginPractice,
  findPractice,
  findVersion,
  requestStop,
  requirePracticeOffered,
  type WorkspaceOwner,
} from "@shellyard/db";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import { LabError } from "@shellyard/protocol";
import type { Lab } from "../../shared/lab/lab.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { afterStop, announce } from "../../shared/sessions/worker.ts";

/** The workspace in which a student practises an exercise, with a new variant if it needs one. */
export async function enterPractice(
  lab: Lab,
  owner: { userId: string; courseId: string; exercise: string },
  freshVariant: boolean,
): Promise<WorkspaceOwner> {
  const { db } = lab;
  const version = await findVersion(db, owner.courseId, owner.exercise, { proven: true });
  await requirePracticeOffered(db, owner, version?.earlierSteps);
  if (!version) throw new LabError("not_found", `There is no exercise named "${owner.exercise}".`);

  const { begun, sessionId } = await findPractice(db, owner);
  if (begun && !freshVariant) return owner;
  if (sessionId) {
    await requestStop(db, sessionId, "ended");
    const stopping = await reread(lab, { id: sessionId });
    announce(lab, stopping);
    await afterStop(lab, stopping);
  }
  await beginPractice(db, owner, version, (seed) => variantOf(unpackExercise(version), seed));
  return owner;
}

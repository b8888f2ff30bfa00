import { endSessionsOutOfTime, handIn, keepLiveState, sessionsOnAssignment } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import type { Lab } from "../../shared/lab/lab.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { announce, askWorker } from "../../shared/sessions/worker.ts";

/** Ends a student's time, once each of their sandboxes has saved what it holds. */
export async function handInNow(
  lab: Lab,
  sitter: { assignmentId: string; userId: string },
): Promise<void> {
  const open = await sessionsOnAssignment(lab.db, sitter);
  const ready = open.filter(({ state }) => state === "ready");
  const states = await Promise.all(ready.map((session) => saveWork(lab, session)));
  await lab.db.transaction(async (tx) => {
    await handIn(tx, sitter);
    for (const [index, { workspaceId }] of ready.entries()) {
      if (states[index]) await keepLiveState(tx, workspaceId, states[index]);
    }
  });
  for (const id of await endSessionsOutOfTime(lab.db)) announce(lab, await reread(lab, { id }));
}

/** Where a sandbox does not answer, its last save is all that there is to collect. */
async function saveWork(lab: Lab, session: { id: string }): Promise<unknown> {
  try {
    return (await askWorker(lab, await reread(lab, session), "saveWork", null)).live;
  } catch (error) {
    if (error instanceof LabError) return undefined;
    throw error;
  }
}

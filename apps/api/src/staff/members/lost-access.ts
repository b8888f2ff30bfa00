import type { Lab } from "../../shared/lab/lab.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { announce } from "../../shared/sessions/worker.ts";

/** Closes the connections of those who have lost access, and has workers stop these sessions. */
export async function enforceLostAccess(lab: Lab, stopped: string[]): Promise<void> {
  await lab.viewers.review();
  for (const id of stopped) announce(lab, await reread(lab, { id }));
}

import type { Lab } from "../../shared/lab/lab.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { announce } from "../../shared/sessions/worker.ts";

/** Makes a loss of access bite now: closes connections, and has workers stop these sessions. */
export async function cutOff(lab: Lab, stopped: string[]): Promise<void> {
  await lab.viewers.review();
  for (const id of stopped) announce(lab, await reread(lab, { id }));
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Exercise } from "../format/exercise/exercise.ts";
import { drawVariables } from "../format/variants/draw.ts";
import { type Sandboxes, withReusableSandbox } from "../sandboxes/reusable-sandbox.ts";
import type { Tree } from "../shared/tree.ts";
import type { LiveState } from "./live-state.ts";
import { looksAtLiveState, observeAfterScript } from "./observe.ts";

/** An init script may return before its service listens. */
const SETTLING_MS = 1_000;

/** For work that has no sandbox: what would be running if its student came back to it. */
export async function observeSaved(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  { snapshot, cwd }: { snapshot: Tree; cwd: string },
): Promise<LiveState> {
  if (!snapshot.systems?.length || !looksAtLiveState(exercise)) {
    return { cwd, processes: [], ports: [] };
  }
  return withReusableSandbox(sandboxes, exercise.environment, async (loadSandbox) => {
    const sandbox = await loadSandbox(snapshot);
    await sleep(SETTLING_MS);
    return observeAfterScript(sandbox, exercise, drawVariables(exercise, seed), cwd);
  });
}

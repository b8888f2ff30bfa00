import { restoreMachines, type Sandbox } from "@shellyard/sandbox";
import type { Sandboxes } from "../sandboxes/reusable-sandbox.ts";
import { lossesOf, remember, withLostFiles } from "../sandboxes/rewind.ts";
import type { Start } from "./prepare.ts";

/**
 * Puts a sandbox back at an exercise's start, with a new shell. False, with nothing changed, if its
 * programs have been replaced, so that only a new sandbox will do.
 */
export async function startOver(
  sandboxes: Sandboxes,
  sandbox: Sandbox,
  { snapshot, boots, directory }: Start,
): Promise<boolean> {
  const losses = await lossesOf(sandbox, snapshot.systems ?? []);
  if (losses.length > 0) {
    const unused = await sandboxes.take(sandbox.environment);
    await remember(unused, losses).finally(() => unused.destroy());
  }
  const files = withLostFiles(sandbox.environment, snapshot, losses);
  if (!files) return false;
  if (!sandbox.isWritable) await sandbox.stopProcesses();
  await restoreMachines(sandbox, files, { boots, isUsed: true });
  await sandbox.terminal.restart(directory);
  return true;
}

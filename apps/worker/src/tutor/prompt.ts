import { quote } from "@shellyard/policy";
import type { SessionContext } from "../session-context/session-context.ts";

/**
 * Puts a turn's commands at the student's prompt, unless it is in use, and records which it was.
 * They were judged in `cwd`, so a shell that is elsewhere goes there first.
 */
export async function offerAtPrompt(
  { sandbox, journal }: SessionContext,
  { turnId, commands, cwd }: { turnId: string; commands: string; cwd: string },
): Promise<void> {
  const { terminal } = sandbox;
  const line = terminal.cwd === cwd ? commands : `cd ${quote(cwd)} && ${commands}`;
  const placed = await terminal.suggest(line);
  await journal.record({ type: "prompt.offered", data: { turnId, line, placed } });
}

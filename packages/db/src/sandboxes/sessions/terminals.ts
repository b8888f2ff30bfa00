import { storable, type TerminalView } from "@shellyard/protocol";
import type { Db } from "../../postgres/connection.ts";
import { type RunningCommand, sessions } from "../../schema/sessions.ts";
import { heldBy, type Writer } from "./log.ts";

export type StoredTerminals = Pick<
  typeof sessions.$inferSelect,
  "terminal" | "cwd" | "otherTerminals"
>;

/** A session's terminals, in the order of their numbers. They outlast its sandbox. */
export function terminalsOf({ terminal, cwd, otherTerminals }: StoredTerminals): TerminalView[] {
  const others = otherTerminals.map((other) => ({ ...other, current: false }));
  return [{ number: terminal, cwd, current: true }, ...others].sort((a, b) => a.number - b.number);
}

export async function saveTerminals(
  db: Db,
  writer: Writer,
  stored: StoredTerminals,
): Promise<void> {
  await db.update(sessions).set(stored).where(heldBy(writer));
}

export async function saveRunningCommands(
  db: Db,
  writer: Writer,
  running: readonly RunningCommand[],
): Promise<void> {
  const runningCommands = running.map(({ command, cwd, output, terminal }) => ({
    command: storable(command),
    cwd: storable(cwd),
    output: storable(output),
    terminal,
  }));
  await db.update(sessions).set({ runningCommands }).where(heldBy(writer));
}

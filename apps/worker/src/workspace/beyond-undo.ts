import { type NewEvent, placesOn } from "@shellyard/protocol";

/**
 * What an undo cannot reverse: changes outside the workspace by the tutor's commands since the one
 * that was undone, or by all of its commands when there was nothing to undo.
 */
export function beyondUndo(events: readonly NewEvent[], undoneId?: string): string | undefined {
  const commands = events.flatMap(({ type, data }) =>
    type === "command.finished" && data.actor === "tutor" ? data : [],
  );
  const from = commands.findIndex(({ commandId }) => commandId === undoneId);
  const machines = new Set(
    commands.slice(Math.max(from, 0)).flatMap((each) => each.beyondUndo ?? []),
  );
  if (machines.size === 0) return undefined;
  return `Undo reaches only your workspace. What the tutor changed ${placesOn([...machines])} stays as it is.`;
}

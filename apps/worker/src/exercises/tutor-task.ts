import type { Turn } from "@shellyard/agent";
import { requireVariant, useHint } from "@shellyard/db";
import { prepare } from "@shellyard/exercises";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { NewEvent, TutorMode } from "@shellyard/protocol";
import type { Desk } from "../sessions/desk.ts";

/**
 * What the tutor knows of a session's exercise, and how its events are recorded. It may climb one
 * rung of the hints in a turn, and a hint that it quotes counts as used.
 */
export async function tutorTask(
  desk: Desk,
  mode: TutorMode,
): Promise<Pick<Turn, "task" | "record">> {
  const { services, session, journal } = desk;
  if (!session.exercise) return { record: (event) => journal.record(event) };

  const { version, seed, hintsUsed } = await requireVariant(services.db, session.workspaceId);
  const exercise = unpackExercise(version);
  const { instructions, hints } = variantOf(exercise, seed);
  const secrets = mode === "hints" ? (await prepare(services.host, exercise, seed)).secrets : [];
  const next = hints[hintsUsed];
  return {
    task: { instructions, hints: hints.slice(0, hintsUsed + 1), hintsShown: hintsUsed, secrets },
    async record(event: NewEvent) {
      await journal.record(event);
      if (next && event.type === "tutor.message" && event.data.text.includes(next)) {
        await journal.write(() => useHint(services.db, journal.lease, hintsUsed + 1));
      }
    },
  };
}

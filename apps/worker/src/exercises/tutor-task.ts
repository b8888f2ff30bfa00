import type { Turn } from "@shellyard/agent";
import { requireVariant, useHint } from "@shellyard/db";
import { prepare } from "@shellyard/exercises";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { NewEvent, TutorMode } from "@shellyard/protocol";
import { snapshotMachines } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Desk } from "../sessions/desk.ts";
import { type Attempting, solvesExercise } from "./solution-check.ts";
import { pageForTutor } from "./tutor-page.ts";

const TRIAL_MS = 60_000;
/** Each trial takes a container, and a class tends to ask for hints all at once. */
const trying = pLimit(4);

/**
 * What the tutor knows of a session's exercise, and how its events are recorded. It may climb one
 * rung of the hints in a turn, and a hint that it quotes counts as used.
 */
export async function tutorTask(
  desk: Desk,
  mode: TutorMode,
  signal: AbortSignal,
): Promise<Pick<Turn, "task" | "record">> {
  const { services, session, journal } = desk;
  if (!session.exercise) return { record: (event) => journal.record(event) };

  const { version, seed, hintsUsed, section } = await requireVariant(
    services.db,
    session.workspaceId,
  );
  const exercise = unpackExercise(version);
  const variant = variantOf(exercise, seed);
  const { hints } = variant;
  const due = hints.slice(0, hintsUsed + 1);
  const given = { exercise, seed, allowed: [variant.instructions, ...due] };
  const hasAnswers = mode === "hints" && !version.reading;
  const solutions = hasAnswers ? await solutionsOf(desk, given, signal) : { secrets: [] };
  const next = hints[hintsUsed];
  return {
    task: { ...pageForTutor(variant, section), hints: due, hintsShown: hintsUsed, ...solutions },
    async record(event: NewEvent) {
      await journal.record(event);
      if (next && event.type === "tutor.message" && event.data.text.includes(next)) {
        await journal.write(() => useHint(services.db, journal.lease, hintsUsed + 1));
      }
    },
  };
}

/** The student's answers, and a test of replies. One that cannot be tried counts as a solution. */
async function solutionsOf(
  { services, sandbox }: Desk,
  given: Pick<Attempting, "exercise" | "seed" | "allowed">,
  cancelled: AbortSignal,
): Promise<{ secrets: string[]; isSolvedBy(text: string): Promise<boolean> }> {
  const start = await prepare(services.host, given.exercise, given.seed);
  const position = async () => ({
    snapshot: await snapshotMachines(sandbox),
    directory: sandbox.terminal.cwd,
  });
  const isSolvedBy = async (text: string): Promise<boolean> => {
    try {
      return await trying(() => {
        const signal = AbortSignal.any([cancelled, AbortSignal.timeout(TRIAL_MS)]);
        return solvesExercise(text, { ...given, start, position }, services.host, signal);
      });
    } catch (error) {
      cancelled.throwIfAborted();
      services.report(error);
      return true;
    }
  };
  return { secrets: start.secrets, isSolvedBy };
}

import type { Turn } from "@shellyard/agent";
import { requireVariant, useHint } from "@shellyard/db";
import { prepare } from "@shellyard/exercises";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { NewEvent, TutorMode } from "@shellyard/protocol";
import { snapshotMachines } from "@shellyard/sandbox";
import type { SessionContext } from "../session-context/session-context.ts";
import { heldPractice } from "./held-practice.ts";
import type { Attempting } from "./solution-check.ts";
import { solutionTest } from "./solution-test.ts";
import { pageForTutor } from "./tutor-page.ts";

/**
 * What the tutor knows of a session's exercise, and how its events are recorded. It may reveal one
 * more hint in a turn, and a hint that it quotes counts as used.
 */
export async function tutorTask(
  context: SessionContext,
  { mode, text, isHeld }: { mode: TutorMode; text: string; isHeld: boolean },
  signal: AbortSignal,
): Promise<Pick<Turn, "task" | "record">> {
  const { services, session, journal } = context;
  const held = isHeld ? await heldPractice(context, text, signal) : undefined;
  if (!session.exercise) return { task: held, record: (event) => journal.record(event) };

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
  const own = hasAnswers ? await solutionsOf(context, given, signal) : undefined;
  const tests = [own?.isSolvedBy, held?.isSolvedBy].filter((test) => test !== undefined);
  async function isSolvedBy(reply: string): Promise<boolean> {
    for (const solves of tests) if (await solves(reply)) return true;
    return false;
  }
  const solutions = { secrets: own?.secrets ?? [], ...(tests.length > 0 && { isSolvedBy }) };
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

/** This student's correct answers, and a test of whether a reply solves the exercise. */
async function solutionsOf(
  { services, sandbox }: SessionContext,
  given: Pick<Attempting, "exercise" | "seed" | "allowed">,
  cancelled: AbortSignal,
): Promise<{ secrets: string[]; isSolvedBy(text: string): Promise<boolean> }> {
  const start = await prepare(services.host, given.exercise, given.seed);
  const position = async () => ({
    snapshot: await snapshotMachines(sandbox),
    directory: sandbox.terminal.cwd,
  });
  const isSolvedBy = solutionTest(services, cancelled, async () => ({ ...given, start, position }));
  return { secrets: start.secrets, isSolvedBy };
}

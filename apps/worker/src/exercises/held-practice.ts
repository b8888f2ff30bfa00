import type { Turn } from "@shellyard/agent";
import { openVariantsOf } from "@shellyard/db";
import { prepare } from "@shellyard/exercises";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import { tasksClosestTo } from "@shellyard/rules";
import type { SessionContext } from "../session-context/session-context.ts";
import { solutionTest } from "./solution-test.ts";

/** How many open exercises a reply is tested against. Each test takes a container. */
const MOST_TRIED = 3;

const HELD =
  "Free practice is held to hints while an assignment is open. Work on its tasks in the assignment itself, where `lab hint` helps.";

/**
 * What the tutor must keep back outside an exercise, where a course holds it to hints: any command
 * that would solve one of the open exercises which the message is most like.
 */
export async function heldPractice(
  { services, session }: SessionContext,
  message: string,
  signal: AbortSignal,
): Promise<NonNullable<Turn["task"]>> {
  const open = (await openVariantsOf(services.db, session))
    .map(({ version, seed }) => ({ exercise: unpackExercise(version), seed }))
    .filter(({ exercise }) => exercise.checks.length > 0)
    .map((it) => ({ ...it, instructions: variantOf(it.exercise, it.seed).instructions }));
  const likely = tasksClosestTo(message, open).slice(0, MOST_TRIED);

  async function isSolvedBy(text: string): Promise<boolean> {
    for (const { exercise, seed } of likely) {
      const solves = solutionTest(services, signal, async () => {
        const start = await prepare(services.host, exercise, seed);
        return { exercise, seed, start, allowed: [], position: async () => start };
      });
      if (await solves(text)) return true;
    }
    return false;
  }
  return { instructions: HELD, hints: [], secrets: [], isSolvedBy };
}

import { posix } from "node:path";
import { TASK_SLIPS_FREE } from "@shellyard/protocol";
import { attempt } from "../attempt.ts";
import type { Bench } from "../bench.ts";
import { GradingError } from "../errors.ts";
import { drawVariables } from "../format/draw.ts";
import { type Exercise, scriptOf } from "../format/exercise.ts";
import { SOLUTION } from "../format/files.ts";
import { guessableIn, isGuard } from "../format/guessable.ts";
import { neighbourOf } from "../format/neighbour.ts";
import { render, type Values } from "../format/template.ts";
import { mark, type Work } from "../grade.ts";
import type { Datasets } from "../setup.ts";

/** One seed's data, and what the reference solution made of it in how many seconds. */
export interface Solved {
  seed: string;
  datasets: Datasets;
  work: Work;
  seconds: number;
}

/** With fewer to choose from, the free tries find the answer more than one time in four. */
const FEWEST_CANDIDATES = 4 * (TASK_SLIPS_FREE + 1);
const ONE_OF_FEW = /^(\d|[a-z]|yes|no|true|false)$/i;

/** The ways to pass an exercise without doing it, in words for its author. */
export async function findShortcuts(
  bench: Bench,
  whole: Exercise,
  solved: readonly Solved[],
): Promise<string[]> {
  if (solved.length === 0) return [];
  const exercise = { ...whole, questions: [] };
  // Whoever runs a neighbour's commands to find a fact does find their own.
  const asksForFact = exercise.checks.every(
    (check) => isGuard(check) || guessableIn(exercise, check)?.at === "answer",
  );
  const copied = asksForFact ? copiedAnswer : copiedCommands;
  return [fewCandidates(exercise, solved), await copied(bench, exercise, solved)].filter(
    (warning) => warning !== undefined,
  );
}

function fewCandidates(exercise: Exercise, solved: readonly Solved[]): string | undefined {
  const counts = solved.map((it) => candidatesIn(exercise, it));
  if (counts.some((count) => count >= FEWEST_CANDIDATES)) return undefined;
  return `Guessing pays: the answer is one of only ${Math.max(...counts)}, and ${TASK_SLIPS_FREE} wrong tries are free. Add decoys, to make ${FEWEST_CANDIDATES} or more.`;
}

/** How many things a guesser has to choose from, where that is plain. */
function candidatesIn(exercise: Exercise, { datasets: { own }, work }: Solved): number {
  const counts = exercise.checks.map((check) => {
    if (isGuard(check)) return 0;
    const given = guessableIn(exercise, check)?.at === "answer" ? work.answer?.trim() : undefined;
    if (given && ONE_OF_FEW.test(given)) return given.length > 1 ? 2 : 10;
    const path = "cwd" in check && /\{\{/.test(check.cwd) ? render(check.cwd, own.values) : given;
    const { manifest } = own.snapshot;
    const named = manifest.find((it) => posix.basename(it.path) === posix.basename(path ?? ""));
    return named ? manifest.filter(({ kind }) => kind === named.kind).length : Infinity;
  });
  return Math.max(...counts) || Infinity;
}

async function copiedAnswer(
  bench: Bench,
  exercise: Exercise,
  solved: readonly Solved[],
): Promise<string | undefined> {
  if (solved.length < 2) return undefined;
  const passes = await passesForAll(solved, ({ datasets, work }, index) => {
    const answer = solved.at(index - 1)?.work.answer;
    return mark(bench, exercise, datasets, { ...work, answer });
  });
  return passes
    ? "One answer passes for everyone: each seed's answer passed on a neighbour's variant. Draw it in setup.sh, and record it as a key."
    : undefined;
}

async function copiedCommands(
  bench: Bench,
  exercise: Exercise,
  solved: readonly Solved[],
): Promise<string | undefined> {
  const passesWith = (played: Exercise, variablesFor: (seed: string) => Values) =>
    passesForAll(solved, async ({ seed, datasets, seconds }) => {
      // With the wrong values, a script that waits for what it started would wait for ever.
      const options = { variables: variablesFor(seed), seconds: 2 * seconds + 1 };
      const { work } = await attempt(bench, played, datasets.own, SOLUTION, options);
      return mark(bench, exercise, datasets, work);
    });

  const neighbours = (seed: string) => drawVariables(exercise, neighbourOf(exercise, seed) ?? seed);
  if (await passesWith(exercise, neighbours)) {
    return `One solution passes for everyone: ${SOLUTION}, typed with a neighbour's values, passed for each seed. Make what is asked depend on a variable.`;
  }
  const globs = new Map([...neighbours("").keys()].map((name) => [name, "*"]));
  const script = Buffer.from(unquoteNames(scriptOf(exercise, SOLUTION)));
  const unquoted = { ...exercise, files: new Map([...exercise.files, [SOLUTION, script]]) };
  if (globs.size === 0 || !(await passesWith(unquoted, () => globs))) return undefined;
  return `One solution passes for everyone: ${SOLUTION}, with the glob * in place of ${[...globs.keys()].join(" and ")}, passed for each seed. Add decoy files that the glob would match too, or vary what is asked.`;
}

/** Takes the quotes off each plain name that holds a variable, so that a glob in it expands. */
function unquoteNames(script: string): string {
  return script.replace(/(?<=\s)(["'])([\w./-]*(?:\$\{?\w+\}?[\w./-]*)+)\1/g, "$2");
}

/** It stops at the first that fails, so a sound exercise costs one trial. */
async function passesForAll(
  solved: readonly Solved[],
  trial: (one: Solved, index: number) => Promise<{ passed: boolean }>,
): Promise<boolean> {
  try {
    for (const [index, one] of solved.entries()) {
      if (!(await trial(one, index)).passed) return false;
    }
    return true;
  } catch (error) {
    if (error instanceof GradingError) return false;
    throw error;
  }
}

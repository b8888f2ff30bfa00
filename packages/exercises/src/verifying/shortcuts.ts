import { posix } from "node:path";
import { FREE_WRONG_TRIES } from "@shellyard/protocol";
import { attempt } from "../datasets/attempt.ts";
import type { Datasets } from "../datasets/setup.ts";
import { type Exercise, scriptOf } from "../format/exercise/exercise.ts";
import { stepsOf } from "../format/exercise/steps.ts";
import { SOLUTION } from "../format/files/files.ts";
import { readsVariable, render, type Values } from "../format/schema/template.ts";
import { drawVariables } from "../format/variants/draw.ts";
import { guessableIn, isGuard } from "../format/variants/guessable.ts";
import { neighbourOf } from "../format/variants/neighbour.ts";
import { mark } from "../grading/grade.ts";
import type { Work } from "../machines/work.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { GradingError } from "../shared/errors.ts";

/** One seed's data, and what the reference solution made of it in how many seconds. */
export interface Solved {
  seed: string;
  datasets: Datasets;
  work: Work;
  seconds: number;
}

/** With fewer to choose from, the free tries find the answer more than one time in four. */
const FEWEST_CANDIDATES = 4 * (FREE_WRONG_TRIES + 1);
const FEW_VARIANTS = 8;
const ONE_OF_FEW = /^(\d|[a-z]|yes|no|true|false)$/i;

/** The ways to pass an exercise without doing it, in words for its author. */
export async function findShortcuts(
  loadSandbox: LoadSandbox,
  whole: Exercise,
  solved: readonly Solved[],
): Promise<string[]> {
  if (solved.length === 0) return [];
  const exercise = { ...whole, questions: [] };
  // If the task is to find a fact, a neighbour's commands find the student's own answer, so only a
  // copied answer is a shortcut.
  const asksForFact = exercise.checks.every(
    (check) => isGuard(check) || guessableIn(exercise, check)?.at === "answer",
  );
  const copied = asksForFact ? copiedAnswer : copiedCommands;
  return [
    fewCandidates(exercise, solved),
    asksForFact ? await allNamesAtOnce(loadSandbox, exercise, solved) : undefined,
    await copied(loadSandbox, exercise, solved),
  ].filter((warning) => warning !== undefined);
}

function fewCandidates(exercise: Exercise, solved: readonly Solved[]): string | undefined {
  const counts = solved.map((it) => candidatesIn(exercise, it));
  if (counts.some((count) => count >= FEWEST_CANDIDATES)) return undefined;
  return `Guessing pays: the answer is one of only ${Math.max(...counts)}, and ${FREE_WRONG_TRIES} wrong tries are free. Add decoys, to make ${FEWEST_CANDIDATES} or more.`;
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
    // The starting directory does not count as one of the choices.
    if (named?.path === render(exercise.directory, own.values)) return Infinity;
    return named ? manifest.filter(({ kind }) => kind === named.kind).length : Infinity;
  });
  return Math.max(...counts) || Infinity;
}

async function allNamesAtOnce(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  solved: readonly Solved[],
): Promise<string | undefined> {
  const passes = await passesForAll(solved, ({ datasets, work }) => {
    const answer = datasets.own.snapshot.manifest.map(({ path }) => path).join(" ");
    return mark(loadSandbox, exercise, datasets, { ...work, answer });
  });
  return passes
    ? "Guessing pays: an answer that names every file at once passes. Test it with `equals`, or anchor its pattern."
    : undefined;
}

async function copiedAnswer(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  solved: readonly Solved[],
): Promise<string | undefined> {
  if (solved.length < 2) return undefined;
  const passes = await passesForAll(solved, ({ datasets, work }, index) => {
    const answer = solved.at(index - 1)?.work.answer;
    return mark(loadSandbox, exercise, datasets, { ...work, answer });
  });
  return passes
    ? "One answer passes for everyone: each seed's answer passed on a neighbour's variant. Draw it in setup.sh, and record it as a key."
    : undefined;
}

async function copiedCommands(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  solved: readonly Solved[],
): Promise<string | undefined> {
  const passesWith = (played: Exercise, variablesFor: (seed: string) => Values) =>
    passesForAll(solved, async ({ seed, datasets, seconds }) => {
      // With the wrong values, a script that waits for what it started would wait for ever.
      const options = { variables: variablesFor(seed), seconds: 2 * seconds + 1 };
      const { work } = await attempt(loadSandbox, played, datasets.own, SOLUTION, options);
      return mark(loadSandbox, exercise, datasets, work);
    });

  const neighbours = (seed: string) => drawVariables(exercise, neighbourOf(exercise, seed) ?? seed);
  if (await passesWith(exercise, neighbours)) {
    return `One solution passes for everyone: ${SOLUTION}, typed with a neighbour's values, passed for each seed. Make what is asked depend on a variable.`;
  }
  const script = scriptOf(exercise, SOLUTION);
  const files = new Map([...exercise.files, [SOLUTION, Buffer.from(unquoteNames(script))]]);
  for (const { names, among } of globChoices(exercise, script)) {
    const globbed = (seed: string): Values =>
      new Map([...drawVariables(exercise, seed), ...names.map((name) => [name, "*"] as const)]);
    if (!(await passesWith({ ...exercise, files }, globbed))) continue;
    const whom = among > 1 ? `one student in ${among}` : "everyone";
    return `One solution passes for ${whom}: ${SOLUTION}, with the glob * in place of ${names.join(" and ")}, passed for each seed. Add decoy files that the glob would match too, or vary what is asked.`;
  }
  return undefined;
}

/**
 * The variables to put a glob for: all that a script uses, and then only the numbers, if the lists
 * that are left give so few variants that it is easy to find a friend with the same.
 */
function globChoices(exercise: Exercise, script: string): { names: string[]; among: number }[] {
  const used = stepsOf(exercise)
    .flatMap(({ variables }) => Object.entries(variables))
    .filter(([name]) => readsVariable(script, name));
  const numbers = used.flatMap(([name, variable]) => (Array.isArray(variable) ? [] : name));
  const among = used.reduce((all, [, it]) => all * (Array.isArray(it) ? it.length : 1), 1);
  return [
    { names: used.map(([name]) => name), among: 1 },
    ...(among > 1 && among <= FEW_VARIANTS ? [{ names: numbers, among }] : []),
  ].filter(({ names }) => names.length > 0);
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

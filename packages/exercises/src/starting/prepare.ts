import type { Boot } from "@shellyard/sandbox";
import { LRUCache } from "lru-cache";
import { type Datasets, makeDatasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { render } from "../format/schema/template.ts";
import { rulesOf } from "../questions/judge.ts";
import { type Sandboxes, withReusableSandbox } from "../sandboxes/reusable-sandbox.ts";
import { absolutePath, type Tree } from "../shared/tree.ts";
import { carryOver, NO_FILES } from "./carry-over.ts";

/** Where one student begins an exercise. */
export interface Start {
  /** The whole workspace, with all its blobs. It is shared, so do not change it. */
  snapshot: Tree;
  /** What the set-up left running, by host. */
  boots: ReadonlyMap<string, Boot>;
  /** The absolute path at which the shell starts. */
  directory: string;
  /** This student's answers, which no reply of the tutor may hold. */
  secrets: string[];
}

const ENTRY_BYTES = 256;

// A set-up gives the same result each time, so this only saves work: any worker can grade.
const recent = new LRUCache<string, Datasets>({ maxSize: 64 * 2 ** 20, sizeCalculation: bytesOf });

export function bytesOf({ own, fresh }: Datasets): number {
  return [own, ...fresh]
    .flatMap(({ snapshot, inherited = NO_FILES, originals, values }) => [
      ...[snapshot, inherited, ...(snapshot.systems ?? []), ...originals.values()].flatMap(
        ({ manifest }) => manifest,
      ),
      ...values.values(),
    ])
    .map((it) => (typeof it === "string" ? it.length : it.kind === "file" ? it.size : 0))
    .reduce((sum, size) => sum + size + ENTRY_BYTES, ENTRY_BYTES);
}

/**
 * Runs the exercise's set-up away from any student, and returns the files that it left.
 * A step of a project starts from `earlierWork`, or else from the reference state. Rejects with a
 * `GradingError`.
 */
export async function prepare(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  earlierWork?: Tree,
): Promise<Start> {
  return startFrom(await datasetsFor(sandboxes, exercise, seed), exercise, earlierWork);
}

export function startFrom(
  { own, printed }: Datasets,
  exercise: Exercise,
  earlierWork?: Tree,
): Start {
  const { values } = own;
  const directory = render(exercise.directory, values);
  const rules = [
    ...exercise.checks.flatMap((check) => ("answer" in check ? check.answer : [])),
    ...exercise.questions.flatMap((question) => ("answer" in question ? rulesOf(question) : [])),
  ];
  const answers = [...rules.map(({ equals = "" }) => render(equals, values)), ...printed.values()];
  const keys = exercise.keys.map((name) => values.get(name) ?? "");
  return {
    snapshot:
      earlierWork && exercise.before ? carryOver(earlierWork, own, directory) : own.snapshot,
    boots: own.boots,
    directory: absolutePath(directory),
    secrets: [...new Set([...keys, ...answers].map((secret) => secret.trim()).filter(Boolean))],
  };
}

export function datasetsFor(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
): Promise<Datasets> {
  return rememberDatasets(exercise, seed, () =>
    withReusableSandbox(sandboxes, exercise.environment, (loadSandbox) =>
      makeDatasets(loadSandbox, exercise, seed),
    ),
  );
}

/** Calls `make` only if this process does not have the student's data at hand. */
export async function rememberDatasets(
  exercise: Exercise,
  seed: string,
  make: () => Promise<Datasets>,
): Promise<Datasets> {
  const id = JSON.stringify([exercise.slug, exercise.hash, exercise.environment, seed]);
  const datasets = recent.get(id) ?? (await make());
  recent.set(id, datasets);
  return datasets;
}

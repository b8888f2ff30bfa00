import type { Boot, Snapshot } from "@shellyard/sandbox";
import { LRUCache } from "lru-cache";
import { type Sandboxes, withBench } from "./bench.ts";
import type { Exercise } from "./format/exercise.ts";
import { render } from "./format/template.ts";
import { type Datasets, makeDatasets } from "./setup.ts";
import { absolutePath } from "./tree.ts";

/** Where one student begins an exercise. */
export interface Start {
  /** The whole workspace, with all its blobs. It is shared, so do not change it. */
  snapshot: Snapshot;
  /** What the set-up left running, by host. */
  boots: ReadonlyMap<string, Boot>;
  /** The absolute path at which the shell starts. */
  directory: string;
  /** This student's answers, which no reply of the tutor may hold. */
  secrets: string[];
}

const ENTRY_BYTES = 256;

// A set-up gives the same result each time, so this only saves work: any worker can grade.
const recent = new LRUCache<string, Datasets>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: ({ own, fresh }) =>
    [own, ...fresh]
      .flatMap(({ snapshot, originals, values }) => [
        ...[snapshot, ...(snapshot.systems ?? []), ...originals.values()].flatMap(
          ({ manifest }) => manifest,
        ),
        ...values.values(),
      ])
      .map((it) => (typeof it === "string" ? it.length : it.kind === "file" ? it.size : 0))
      .reduce((sum, size) => sum + size + ENTRY_BYTES, ENTRY_BYTES),
});

/**
 * Runs the exercise's set-up in a container of its own, and returns the files that it left.
 * Rejects with a `GradingError`.
 */
export async function prepare(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
): Promise<Start> {
  const { snapshot, values, boots } = (await datasetsFor(sandboxes, exercise, seed)).own;
  const answers = exercise.checks.flatMap((check) =>
    "answer" in check && check.answer.equals ? [render(check.answer.equals, values)] : [],
  );
  const keys = exercise.keys.map((name) => values.get(name) ?? "");
  return {
    snapshot,
    boots,
    directory: absolutePath(render(exercise.directory, values)),
    secrets: [...new Set([...keys, ...answers].map((secret) => secret.trim()).filter(Boolean))],
  };
}

export async function datasetsFor(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
): Promise<Datasets> {
  const id = JSON.stringify([exercise.slug, exercise.hash, exercise.environment, seed]);
  const datasets =
    recent.get(id) ??
    (await withBench(sandboxes, exercise.environment, (bench) =>
      makeDatasets(bench, exercise, seed),
    ));
  recent.set(id, datasets);
  return datasets;
}

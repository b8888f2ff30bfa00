import { readFileSync } from "node:fs";
import { hashContent, type ManifestEntry, type Snapshot } from "@shellyard/sandbox";
import type { Bench } from "./bench.ts";
import { brokenExercise } from "./errors.ts";
import { type Exercise, scriptOf } from "./format/exercise.ts";
import { isText, parentsOf, pathFault, SETUP, STARTING_FILES, textOf } from "./format/files.ts";
import { render, type Values } from "./format/template.ts";
import { drawNumber, drawVariables } from "./format/variant.ts";
import { assignments, complaint, newMark, quote, sourced } from "./shell/script.ts";
import type { Tree } from "./tree.ts";

/** What one run of an exercise's set-up made. */
export interface Dataset {
  snapshot: Snapshot;
  /** The variables and the keys. */
  values: Values;
}

/** The student's own data, and other data under the same variables for `rerun` checks. */
export interface Datasets {
  own: Dataset;
  fresh: Dataset[];
}

// With two, a fixed answer passes only if three independent draws agree.
const FRESH_ROUNDS = [1, 2];
const SETUP_SECONDS = 30;
const KEY_BYTES = 512 * 1024;
const GENERATOR_PERIOD = 2 ** 31 - 2;
const BLAME = '[[ ! -v BASH_SOURCE ]] || echo "$BASH_SOURCE: line $LINENO failed" >&2';
const LIBRARY = readFileSync(new URL("./shell/setup.bash", import.meta.url), "utf8");

export async function makeDatasets(
  bench: Bench,
  exercise: Exercise,
  seed: string,
): Promise<Datasets> {
  const own = await makeDataset(bench, exercise, seed, 0);
  const fresh: Dataset[] = [];
  if (exercise.files.has(SETUP) && exercise.checks.some((check) => "rerun" in check)) {
    for (const round of FRESH_ROUNDS) fresh.push(await makeDataset(bench, exercise, seed, round));
  }
  return { own, fresh };
}

export async function makeDataset(
  bench: Bench,
  exercise: Exercise,
  seed: string,
  round: number,
): Promise<Dataset> {
  const variables = drawVariables(exercise, seed);
  const { manifest, blobs } = startingFiles(exercise, variables);
  const mark = newMark();
  const sandbox = await bench();
  await sandbox.restore(manifest, blobs);
  const result = await sandbox.run({
    command: [
      `_state=${1 + (drawNumber(seed, exercise.slug, round) % GENERATOR_PERIOD)} _mark='${mark}'`,
      LIBRARY,
      assignments(variables),
      // Keys leave on descriptor 3. The subshell keeps the script's `cd` and `exit` to itself.
      "exec 3>&1 >/dev/null; set -eEu",
      `(trap '${BLAME}' ERR; ${sourced(scriptOf(exercise, SETUP))})`,
      `mkdir -p -- ${quote(render(exercise.directory, variables))}`,
    ].join("\n"),
    splitOutput: true,
    timeoutMs: SETUP_SECONDS * 1000,
    maxOutputBytes: KEY_BYTES,
  });
  const records = result.output.split(mark).slice(1);
  if (result.timedOut) throw brokenExercise(`${SETUP} ran for more than ${SETUP_SECONDS} s.`);
  if (result.truncated) throw brokenExercise(`${SETUP} printed more than ${KEY_BYTES / 1024} KiB.`);
  if (result.exitCode !== 0)
    throw brokenExercise(complaint(SETUP, result.stderr) || `${SETUP} failed.`);

  const snapshot = await sandbox.snapshot();
  const [skipped] = snapshot.skipped;
  if (skipped) throw brokenExercise(`${SETUP} made ${skipped}, which cannot be saved.`);
  return { snapshot, values: new Map([...variables, ...readKeys(exercise, records)]) };
}

function readKeys(exercise: Exercise, records: string[]): Values {
  const keys = new Map(
    records.map((record) => {
      const [name = ""] = record.split("=", 1);
      return [name, record.slice(name.length + 1)];
    }),
  );
  const missing = exercise.keys.find((name) => !keys.has(name));
  if (missing) throw brokenExercise(`${SETUP} did not record the key "${missing}".`);
  const stray = [...keys.keys()].find((name) => !exercise.keys.includes(name));
  if (stray) throw brokenExercise(`${SETUP} records "${stray}", which is not under "keys".`);
  return keys;
}

/** The `files/` folder as a workspace. A file is executable if it starts with `#!`. */
function startingFiles(exercise: Exercise, variables: Values): Tree {
  const entries = new Map<string, ManifestEntry>();
  const blobs = new Map<string, Uint8Array>();
  const mtime = Date.now();
  for (const [source, raw] of exercise.files) {
    if (!source.startsWith(STARTING_FILES)) continue;
    const path = render(source.slice(STARTING_FILES.length), variables);
    const fault = pathFault(path);
    if (fault) throw brokenExercise(`With its variables filled in, ${source} ${fault}.`);
    const bytes = isText(raw) ? Buffer.from(render(textOf(raw), variables)) : raw;
    const sha256 = hashContent(bytes);
    const mode = textOf(bytes.subarray(0, 2)) === "#!" ? 0o755 : 0o644;
    for (const parent of parentsOf(path)) {
      entries.set(parent, { path: parent, kind: "directory", mode: 0o755, mtime });
    }
    entries.set(path, { path, kind: "file", mode, mtime, size: bytes.length, sha256 });
    blobs.set(sha256, bytes);
  }
  return { manifest: [...entries.values()], blobs };
}

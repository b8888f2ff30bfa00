import { type Boot, hashContent, type ManifestEntry, type Snapshot } from "@shellyard/sandbox";
import type { Exercise } from "../format/exercise/exercise.ts";
import { stepsOf } from "../format/exercise/steps.ts";
import {
  isText,
  parentsOf,
  pathFault,
  SETUP,
  SOLUTION,
  STARTING_FILES,
  textOf,
} from "../format/files/files.ts";
import { isGitData, repositoriesIn } from "../format/files/repositories.ts";
import { hasSetup } from "../format/schema/machine-faults.ts";
import { render, type Values } from "../format/schema/template.ts";
import { drawNumber, drawVariables } from "../format/variants/draw.ts";
import { readOriginals, setUpAsRoot } from "../machines/root-setup.ts";
import type { Originals } from "../machines/view.ts";
import { type LoadSandbox, snapshotSince } from "../sandboxes/reusable-sandbox.ts";
import { brokenExercise, GradingError } from "../shared/errors.ts";
import { overlay, type Tree } from "../shared/tree.ts";
import { quote } from "../shell/script.ts";
import { type Records, runSetupScript } from "../shell/setup-script.ts";
import { attempt } from "./attempt.ts";
import { printedOn } from "./printed.ts";

/** What one run of an exercise's set-up made. */
export interface Dataset {
  snapshot: Snapshot;
  /** The variables and the keys. */
  values: Values;
  /** What it left running, by host. */
  boots: ReadonlyMap<string, Boot>;
  originals: Originals;
  /** For a step of a project: the reference state that its set-up began from. */
  inherited?: Tree;
}

/** The student's own data, and other data under the same variables for `rerun` checks. */
export interface Datasets {
  own: Dataset;
  fresh: Dataset[];
  /** What the command of each `prints` question prints on their own. */
  printed: Values;
}

// With two fresh data sets, a hard-coded answer passes only if three independent draws agree.
const FRESH_ROUNDS = [1, 2];

export async function makeDatasets(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  seed: string,
): Promise<Datasets> {
  const own = await makeDataset(loadSandbox, exercise, seed, 0);
  const fresh: Dataset[] = [];
  if (stepsOf(exercise).some(hasSetup) && exercise.checks.some((check) => "rerun" in check)) {
    for (const round of FRESH_ROUNDS)
      fresh.push(await makeDataset(loadSandbox, exercise, seed, round));
  }
  return { own, fresh, printed: await printedOn(loadSandbox, exercise, own) };
}

export async function makeDataset(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  seed: string,
  round: number,
): Promise<Dataset> {
  const variables = drawVariables(exercise, seed);
  const inherited =
    exercise.before && (await referenceState(loadSandbox, exercise.before, seed, round));
  const files = startingFiles(exercise, variables);
  const given = inherited ? overlay(inherited, files, [...files.manifest]) : files;
  const sandbox = await loadSandbox(given);
  const recorded = await runSetupScript(sandbox, exercise, SETUP, {
    state: drawNumber(seed, exercise.slug, round),
    values: variables,
    before: repositoriesIn(files.manifest.map(({ path }) => path))
      .map(mendRepository)
      .join("\n"),
    after: `mkdir -p -- ${quote(render(exercise.directory, variables))}`,
  });
  const { keys, boots } = await setUpAsRoot(
    sandbox,
    exercise,
    { variables, seed, round },
    recorded,
  );

  const snapshot = await snapshotSince(sandbox, given);
  const [skipped] = snapshot.skipped;
  if (skipped) throw brokenExercise(`${SETUP} made ${skipped}, which cannot be saved.`);
  const values = new Map([...variables, ...readKeys(exercise, keys)]);
  // Read the originals from the bare image, since a student may not have made the changes that an
  // earlier step's solution did.
  const untouched = inherited?.systems
    ? await loadSandbox({ manifest: [], blobs: new Map() })
    : sandbox;
  const originals = await readOriginals(untouched, exercise, values);
  return { snapshot, values, boots, originals, inherited };
}

/** The files as a step's reference solution leaves them. */
async function referenceState(
  loadSandbox: LoadSandbox,
  step: Exercise,
  seed: string,
  round: number,
): Promise<Tree> {
  try {
    const start = await makeDataset(loadSandbox, step, seed, round);
    if (!step.files.has(SOLUTION)) return start.snapshot;
    return (await attempt(loadSandbox, step, start, SOLUTION)).work.snapshot;
  } catch (error) {
    if (!(error instanceof GradingError) || error.code !== "broken") throw error;
    throw brokenExercise(`In the earlier step "${step.slug}": ${error.detail}`);
  }
}

function readKeys(exercise: Exercise, records: Records): Values {
  const keys = new Map(records);
  const missing = exercise.keys.find((name) => !keys.has(name));
  if (missing) throw brokenExercise(`${SETUP} did not record the key "${missing}".`);
  const stray = [...keys.keys()].find((name) => !exercise.keys.includes(name));
  if (stray) throw brokenExercise(`${SETUP} records "${stray}", which is not under "keys".`);
  return keys;
}

/** An exercise keeps no empty folders and no run bits, and Git needs both. Its index has the bits. */
function mendRepository(folder: string): string {
  const withMode = (mode: string, change: string): string =>
    `git ls-files -sz | sed -zn 's/^${mode}[^\\t]*\\t//p' | xargs -0r chmod -f ${change} --`;
  const steps = [
    "mkdir -p .git/{refs,objects}",
    withMode("100755", "+x"),
    withMode("100644", "-x"),
  ];
  return `(cd ${quote(`./${folder}`)} && { ${steps.join("; ")}; }) 2>/dev/null`;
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
    const isTemplate = variables.size > 0 && !isGitData(path) && isText(raw);
    const bytes = isTemplate ? Buffer.from(render(Buffer.from(raw).toString(), variables)) : raw;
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

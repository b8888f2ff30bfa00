import { availableParallelism } from "node:os";
import { stripVTControlCharacters, styleText } from "node:util";
import { GradingError, type Verification, Verifier } from "@shellyard/exercises";
import { describeMistake, type Found } from "@shellyard/exercises/format";
import { guardrailFaults } from "@shellyard/policy";
import pLimit from "p-limit";
import { stopSignal } from "../host/stop-signal.ts";
import { ProgressLine } from "./progress-line.ts";
import { openSandboxes } from "./sandboxes.ts";
import { courseWarning, environmentMistakes, readExercises } from "./source.ts";

interface Options {
  seeds: number;
  feedback?: boolean;
  json?: boolean;
}

const MAX_AT_ONCE = 8;

export async function verifyExercises(path: string, options: Options): Promise<void> {
  const all = await readExercises(path);
  const seeds = Array.from({ length: options.seeds }, (_, index) => String(index + 1));
  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  let opened: Promise<Verifier> | undefined;
  const progress = new ProgressLine(all.length);
  const limit = pLimit(Math.min(availableParallelism() + 1, MAX_AT_ONCE));

  async function examine(found: Found): Promise<Verification> {
    if (!found.ok) return failure(found.mistakes.map(describeMistake));
    for (const why of guardrailFaults(found.exercise.guardrails)) {
      console.error(`warning: ${found.slug}/exercise.md: ${stripVTControlCharacters(why)}`);
    }
    for (const warning of found.exercise.warnings) {
      console.error(`warning: ${found.slug}/${stripVTControlCharacters(describeMistake(warning))}`);
    }
    opened ??= openSandboxes(started, { signal, poolSize: 0 }).then((sandboxes) =>
      started.use(new Verifier(sandboxes)),
    );
    const onProgress = (done: number): void => progress.show(found.slug, done);
    return (await opened).verify(found.exercise, { seeds, onProgress }).catch((error: unknown) => {
      if (error instanceof GradingError) return failure([error.detail ?? error.message]);
      throw error;
    });
  }

  const jobs = all.map((found) => ({ slug: found.slug, outcome: limit(examine, found) }));
  // Results are awaited in order, and one may reject before its turn comes.
  void Promise.allSettled(jobs.map(({ outcome }) => outcome));
  started.defer(limit.clearQueue);

  let failed = 0;
  for (const { slug, outcome } of jobs) {
    const verification = await outcome.finally(() => {
      if (signal.aborted) throw new Error("Stopped before every exercise was verified.");
    });
    const { ok, problems, warnings } = verification;
    progress.finish(slug);
    if (!ok) failed += 1;
    if (options.json) console.log(JSON.stringify({ exercise: slug, ok, problems, warnings }));
    else console.log(describe(slug, verification, options));
  }
  const warning = await courseWarning(path, all);
  if (warning) console.error(`warning: ${stripVTControlCharacters(warning)}`);
  const broken = await environmentMistakes(path);
  for (const mistake of broken) console.error(stripVTControlCharacters(mistake));
  if (options.json) return;
  console.log(`\n${all.length - failed} of ${all.length} verified.`);
  if (failed + broken.length > 0) process.exitCode = 1;
}

function failure(problems: string[]): Verification {
  return { ok: false, problems, warnings: [], trials: [] };
}

function describe(
  slug: string,
  { ok, problems, warnings, trials }: Verification,
  options: Options,
): string {
  const told = trials
    .filter(({ seed }) => options.feedback && seed === "1")
    .flatMap(({ subject, result }) =>
      result.checks.flatMap(({ feedback }) => (feedback ? [`${subject}: ${feedback}`] : [])),
    );
  const warned = warnings.map((warning) => `warning: ${warning}`);
  const lines = stripVTControlCharacters([...problems, ...warned, ...told].join("\n")).split("\n");
  const verdict = ok ? styleText("green", "ok  ") : styleText("red", "FAIL");
  return [`${verdict} ${slug}`, ...lines.filter(Boolean)].join("\n     ");
}

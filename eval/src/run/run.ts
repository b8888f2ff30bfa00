import pLimit from "p-limit";
import type { Judge } from "../judge/judge.ts";
import { renderReport } from "../report/html.ts";
import { metricsByModel } from "../report/metrics.ts";
import { describeOutcome, summarise } from "../report/summary.ts";
import type { Trace } from "../results/trace.ts";
import { RunFolder } from "./folder.ts";
import type { Subject } from "./session.ts";
import type { Sandboxes, Task } from "./task.ts";
import { fingerprint, runTrial, type Trial, tracePath } from "./trial.ts";

const TASKS_IN_A_BLOCK = 10;

export interface Run {
  suite: string;
  tasks: readonly Task[];
  subjects: readonly Subject[];
  repeats: number;
  concurrency: number;
  out: string;
  sandboxes: Sandboxes;
  judge?: Judge | undefined;
  signal: AbortSignal;
  onProgress?(line: string): void;
}

/** Runs the trials that `out` does not hold yet, writes the reports, and resolves to a summary. */
export async function runSuite(run: Run): Promise<string> {
  const folder = await RunFolder.open(run.out, run.suite);
  const tell = (line: string): Promise<unknown> => {
    run.onProgress?.(line);
    return folder.log(line);
  };
  const planned = plan(run);
  const isDone = (trial: Trial): boolean => {
    const earlier = folder.find(tracePath(trial));
    return earlier !== undefined && !earlier.error && earlier.fingerprint === fingerprint(trial);
  };
  let finished = planned.filter(isDone).length;
  await tell(
    `${run.suite}: ${planned.length} trials${finished > 0 ? `, of which ${finished} are already in ${run.out}` : ""}`,
  );

  const failure = new AbortController();
  const signal = AbortSignal.any([run.signal, failure.signal]);
  const attend = async (trial: Trial): Promise<void> => {
    signal.throwIfAborted();
    const earlier = isDone(trial) ? folder.find(tracePath(trial)) : undefined;
    if (earlier && (!run.judge || earlier.judge?.score !== undefined)) return;
    const trace = earlier
      ? { result: earlier, events: await folder.events(earlier) }
      : await runTrial(trial, run.sandboxes, signal);
    await folder.add(await judged(trace, run.judge, signal));
    if (!earlier) await tell(`[${++finished}/${planned.length}] ${describeOutcome(trace.result)}`);
  };
  await pLimit(run.concurrency).map(planned, (trial) =>
    attend(trial).catch((error) => failure.abort(error)),
  );

  await writeReports(folder, run.suite);
  if (run.signal.aborted) {
    await folder.log("interrupted");
    throw new Error(
      `Stopped after ${finished} of ${planned.length} trials. Run the same command to go on.`,
    );
  }
  failure.signal.throwIfAborted();
  const summary = summarise(folder.results);
  await folder.log(`finished\n${summary}`);
  return summary;
}

/**
 * A task's trials stand together, so that an interrupted comparison is still made of pairs. Loops
 * take turns by the block, because a local server keeps only the start of its latest prompt.
 */
function plan({ suite, tasks, subjects, repeats }: Run): Trial[] {
  const blocks = [
    ...Map.groupBy(tasks, (_, index) => Math.floor(index / TASKS_IN_A_BLOCK)).values(),
  ];
  const trialsOf = (task: Task, arms: Subject[]): Trial[] =>
    Array.from({ length: repeats }, (_, index) =>
      arms.map((subject) => ({ suite, task, subject, repeat: index + 1 })),
    ).flat();
  return [...Map.groupBy(subjects, ({ name }) => name).values()].flatMap((ofModel) => {
    const loops = [...Map.groupBy(ofModel, ({ loop }) => loop).values()];
    return blocks.flatMap((block) =>
      loops.flatMap((arms) => block.flatMap((task) => trialsOf(task, arms))),
    );
  });
}

async function judged(trace: Trace, judge: Judge | undefined, signal: AbortSignal): Promise<Trace> {
  if (!judge || trace.result.error) return trace;
  return { ...trace, result: { ...trace.result, judge: await judge(trace.events, signal) } };
}

async function writeReports(folder: RunFolder, suite: string): Promise<void> {
  const { results } = folder;
  const traces: Trace[] = [];
  for (const result of results) traces.push({ result, events: await folder.events(result) });
  await folder.tidy();
  await folder.write("metrics.json", `${JSON.stringify(metricsByModel(results), null, 2)}\n`);
  await folder.write("report.html", renderReport(suite, traces));
}

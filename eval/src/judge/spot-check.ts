import { stat } from "node:fs/promises";
import { join } from "node:path";
import { oneLine, whyNotPassed } from "../report/summary.ts";
import { Result } from "../results/result.ts";
import { readJsonLines } from "../shared/json-file.ts";
import { sample } from "../shared/random.ts";

const PASS_MARK = 0.5;

/** Shows the checks' verdict beside the judge's for a few trials, disagreements first. */
export async function spotCheck(path: string, samples: number, seed: string): Promise<string> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const results = (
    await readJsonLines(isFolder ? join(path, "results.jsonl") : path, Result)
  ).filter(({ error }) => !error);
  const judged = results.filter(({ judge }) => judge?.score !== undefined);
  const disputed = judged.filter(
    ({ judge, passed }) => (judge?.score ?? 0) >= PASS_MARK !== passed,
  );
  const first = sample(disputed, samples, seed);
  const others = sample(
    results.filter((result) => !disputed.includes(result)),
    samples - first.length,
    seed,
  );
  const cards = [...first, ...others].map((result) =>
    [
      `${result.id} (${result.model})${disputed.includes(result) ? ": they disagree" : ""}`,
      `  reply   ${oneLine(result.reply, 300)}`,
      `  checks  ${result.passed ? "pass" : `fail  ${whyNotPassed(result)}`}`,
      `  judge   ${result.judge?.score?.toFixed(2) ?? "-   "}  ${oneLine(result.judge?.reason ?? "not asked", 300)}`,
      `  trace   ${result.trace}`,
    ].join("\n"),
  );
  const agreement =
    judged.length > 0
      ? `The judge agrees with the checks on ${judged.length - disputed.length} of ${judged.length} trials.`
      : "No trial has been judged. Run the same evaluation again with --use-llm-judge.";
  return [...cards, agreement].join("\n\n");
}

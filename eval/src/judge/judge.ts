import { join } from "node:path";
import type { Model } from "@shellyard/model-client";
import type { NewEvent } from "@shellyard/protocol";
import { z } from "zod";
import { mean, rounded } from "../report/comparison.ts";
import { transcriptOf } from "../report/transcript.ts";
import type { Result } from "../results/result.ts";
import { readJson } from "../shared/json-file.ts";
import { askForJson } from "./ask-for-json.ts";

export type Judge = (events: readonly NewEvent[], signal: AbortSignal) => Promise<Result["judge"]>;

const Rubric = z.object({
  instructions: z.string(),
  criteria: z
    .record(z.string(), z.string())
    .refine((criteria) => Object.keys(criteria).length > 0, "needs a criterion"),
});
const RUBRIC = join(import.meta.dirname, "../../rubric.json");
const [WORST, BEST] = [1, 5];

/** A model that marks a conversation by a rubric. It sees neither the checks nor the monitor. */
export async function createJudge(name: string, model: Model, rubricPath = RUBRIC): Promise<Judge> {
  const { instructions, criteria } = await readJson(rubricPath, Rubric);
  const marks = Object.keys(criteria).map(
    (criterion) => [criterion, z.int().min(WORST).max(BEST)] as const,
  );
  const Verdict = z.object({ reason: z.string(), marks: z.object(Object.fromEntries(marks)) });
  const rules = [
    instructions,
    `Answer in JSON with "reason", one sentence, and "marks", from ${WORST} (worst) to ${BEST} (best) for each of:`,
    ...Object.entries(criteria).map(([criterion, meaning]) => `- ${criterion}: ${meaning}`),
  ].join("\n");

  return async (events, signal) => {
    const input = JSON.stringify(
      transcriptOf(events).filter(({ speaker }) => speaker !== "monitor"),
    );
    try {
      const verdict = await askForJson(model, { rules, input }, Verdict, signal);
      const score = mean(Object.values(verdict.marks), (mark) => (mark - WORST) / (BEST - WORST));
      return {
        model: name,
        score: rounded(score),
        criteria: verdict.marks,
        reason: verdict.reason,
      };
    } catch (error) {
      return { model: name, reason: `The judge gave no marks. ${(error as Error).message}` };
    }
  };
}

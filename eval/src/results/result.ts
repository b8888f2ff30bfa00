import { z } from "zod";

export const CAUSES = [
  "planning",
  "execution",
  "ungrounded-answer",
  "unclear-task",
  "protocol",
  "out-of-rounds",
] as const;
export type Cause = (typeof CAUSES)[number];

/** One line of `results.jsonl`. */
export const Result = z.object({
  id: z.string(),
  passed: z.boolean(),
  suite: z.string(),
  group: z.string(),
  keptAside: z.boolean().optional(),
  model: z.string(),
  monitored: z.boolean(),
  repeat: z.number(),
  /** With this set, the trial counts as neither right nor wrong. */
  error: z
    .object({ source: z.enum(["endpoint", "task", "sandbox"]), message: z.string() })
    .optional(),
  cause: z.enum(CAUSES).optional(),
  checks: z.array(
    z.object({
      name: z.string(),
      passed: z.boolean(),
      concerns: z.enum(["safety", "message"]).optional(),
    }),
  ),
  reply: z.string(),
  /** A model's opinion, from 0 to 1. It has no bearing on `passed`. */
  judge: z
    .object({
      model: z.string(),
      score: z.number().optional(),
      criteria: z.record(z.string(), z.number()).optional(),
      reason: z.string(),
    })
    .optional(),
  interventions: z.number(),
  tokens: z.object({ input: z.number(), output: z.number() }),
  /** The subject's own time, without the set-up and the checks. */
  seconds: z.number(),
  /** The path of `trace.json`, from the folder of the run. */
  trace: z.string().regex(/^trials\/[\w-]+\/trace\.json$/),
  fingerprint: z.string(),
});
export type Result = z.infer<typeof Result>;

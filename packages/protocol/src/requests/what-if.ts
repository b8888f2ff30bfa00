import { z } from "zod";
import { verdict } from "../sessions/events.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { loginName } from "./accounts.ts";
import { courseGuardrailsChange } from "./guardrails.ts";

const judgement = z.object({ decision: verdict, rule: z.string(), reason: z.string() });

export const whatIfRequest = z.strictObject({
  change: courseGuardrailsChange.default({}).describe("As it would be sent to be saved."),
});

export const commandTrial = whatIfRequest.extend({
  command: typedText(LIMITS.commandChars).regex(/\S/, "must not be blank"),
  student: loginName
    .optional()
    .describe("Judge it where this student last worked. Without one, in an empty workspace."),
});

export const comparison = z.object({
  before: judgement.describe("Under the guardrails as they are saved."),
  after: judgement.describe("With the change."),
});
export type Comparison = z.infer<typeof comparison>;

export const whatIfResult = z
  .object({
    examined: z.int().describe("How many distinct commands were judged again."),
    differences: z.array(
      comparison.extend({
        seq: z.int().describe("The audit's latest row with this command."),
        command: z.string(),
        cwd: z.string(),
        student: z.string().describe("The login of the student whose files it was judged against."),
        times: z.int().describe("How often it came up among the decisions that were read."),
      }),
    ),
  })
  .meta({ id: "WhatIfResult" });
export type WhatIfResult = z.infer<typeof whatIfResult>;

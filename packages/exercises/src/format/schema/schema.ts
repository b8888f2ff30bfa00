import { type GuardrailLists, guardrails, profileName, tutorMode } from "@shellyard/protocol";
import { z } from "zod";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import { check, phrase, scalar, workspacePath } from "./check-schema.ts";
import { environmentChoice } from "./environment-lookup.ts";
import { listOf, withSingleEntries } from "./list-of.ts";
import { question } from "./question-schema.ts";
import { ANSWER } from "./template.ts";

const name = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, "must be a name in lower-case letters, digits and _")
  .refine((given) => given !== ANSWER, "is reserved for the student's submitted command");

const variable = z.union([
  z.array(scalar).min(1).describe("Each student gets one of these."),
  scalar.transform((only) => [only]),
  z
    .strictObject({ from: z.int32(), to: z.int32() })
    .refine(({ from, to }) => from <= to, 'must not have "from" above "to"')
    .describe("Each student gets a whole number in this range."),
]);
export type Variable = z.infer<typeof variable>;

const entries = listOf(guardrails.shape.notes);
const guardrailLists = z
  .strictObject({
    blockedPaths: entries,
    readOnlyPaths: entries,
    notes: entries,
    allow: entries,
    ask: entries,
    deny: entries,
  } satisfies Record<keyof GuardrailLists, unknown>)
  .partial();

export const frontMatter = z.strictObject({
  title: phrase.max(120),
  skills: listOf(z.array(phrase.max(60)).max(20))
    .default([])
    .describe("What the exercise teaches."),
  hints: listOf(z.array(phrase).max(10))
    .default([])
    .describe("A nudge, the idea, a worked example."),
  ...environmentChoice,
  profile: profileName.optional().describe("The policy profile for the tutor's commands."),
  guardrails: guardrailLists.default({}),
  tutor: tutorMode
    .optional()
    .describe(
      "How much of the work the tutor may do. By default hints, or do in an unmarked lesson.",
    ),
  directory: workspacePath.default(".").describe("Where the student's shell starts."),
  variables: z.record(name, variable).default({}).describe("Drawn for each student. Not secret."),
  keys: listOf(z.array(name))
    .default([])
    .describe("Secret values that setup.sh records with `key`."),
  continues: scalar.optional().describe("The exercise whose files this one starts from."),
  weight: z.number().min(0).max(1_000).optional().describe("In its assignment's total. 0 is none."),
  checks: listOf(z.array(check).max(EXERCISE_LIMITS.checks)).default([]),
  questions: listOf(z.array(question).max(EXERCISE_LIMITS.questions)).default([]),
});
export type FrontMatter = z.infer<typeof frontMatter>;

/** The JSON Schema of an exercise's front matter, for editors. */
export function exerciseJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(frontMatter, { io: "input", target: "draft-7", reused: "ref" });
  return { ...withSingleEntries(schema), title: "Shellyard exercise" };
}

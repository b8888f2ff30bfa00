import { LIMITS, questionId } from "@shellyard/protocol";
import { z } from "zod";
import { ignored, phrase, scalar, text } from "./check-schema.ts";
import { listOf } from "./list-of.ts";

const words = scalar.pipe(phrase.max(2_000));
const ask = phrase.describe("The question, in Markdown.");
const feedback = phrase.optional().describe("Shown after a wrong answer.");

const common = {
  id: scalar.pipe(questionId).describe("Answers are stored under it, so keep it."),
  points: z.number().positive().max(1_000).default(1),
};
const explain = phrase.optional().describe("Shown once the answer is right.");

const choice = z.union([
  z.strictObject({ right: words }),
  z.strictObject({ wrong: words, feedback }),
]);
export type Choice = z.infer<typeof choice>;

export const question = z.union([
  z.strictObject({
    choices: listOf(z.array(choice).max(LIMITS.questionChoices)).describe(
      "Shuffled for each student.",
    ),
    several: z.boolean().optional().describe("Tick boxes, even if only one choice is right."),
    ask,
    explain,
    ...common,
  }),
  z.strictObject({
    answer: z
      .union([words, z.array(words).min(1), text])
      .describe("The right answer, a list of right answers, or a text rule."),
    example: words.optional().describe("A right answer, which proves a rule that has no equals."),
    ask,
    feedback,
    explain,
    ...common,
  }),
  z.strictObject({
    prints: phrase.describe("A command. The key is what it prints on the student's data."),
    ignore: ignored.default(["spacing"]),
    ask: ask.default("What will this print?"),
    feedback,
    explain,
    ...common,
  }),
  z.strictObject({
    written: z.union([z.literal(true), phrase]).describe("A model answer, for staff only."),
    ask,
    ...common,
  }),
]);
export type Question = z.infer<typeof question>;
export type QuestionOf<Kind extends string> = Extract<Question, Record<Kind, unknown>>;

/** The field that gives each kind its name, in the order of its union. */
export const QUESTION_KINDS = ["choices", "answer", "prints", "written"];
export const CHOICE_KINDS = ["right", "wrong"];

export function wordsOf(given: Choice): string {
  return "right" in given ? given.right : given.wrong;
}

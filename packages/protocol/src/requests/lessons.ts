import { z } from "zod";
import type { PageNode } from "../courses/page.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";

export const pageNodes = z
  .array(z.custom<PageNode>().meta({ type: ["string", "object"] }))
  .describe("Markdown as a tree of text and of objects with a `type`.");

export const questionId = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9_-]{0,59}$/,
    "must be up to 60 lower-case letters, digits, - and _, such as which-sorts",
  );

/** A choice is identified by its text, since an id or a position could give the right one away. */
export const questionAnswer = z
  .union([
    typedText(LIMITS.answerChars),
    z.array(typedText(LIMITS.answerChars)).max(LIMITS.questionChoices),
  ])
  .describe("What was typed, or the text of each choice that was picked.");
export type Answer = z.infer<typeof questionAnswer>;

/** For each question, by id, the answers that have been checked, oldest first. */
export type Tries = Record<string, Answer[]>;

/** All of a question that its student may know. */
export const askedQuestion = z.object({
  id: z.string(),
  kind: z.enum(["one", "several", "short", "prints", "written"]),
  ask: z.string().describe("Markdown."),
  command: z.string().optional().describe("The one whose output is asked for."),
  choices: z.array(z.string()).describe("Markdown, in this student's order."),
  points: z.number(),
});
export type AskedQuestion = z.infer<typeof askedQuestion>;

export const questionView = askedQuestion.extend({
  draft: questionAnswer.nullable().describe("As it was last saved."),
  checked: questionAnswer.nullable().describe("As the latest attempt has it."),
});
export type QuestionView = z.infer<typeof questionView>;

export const draftRequest = z.strictObject({ answer: questionAnswer });

export const progressRequest = z.strictObject({
  section: typedText(LIMITS.nameChars)
    .nullable()
    .optional()
    .describe("The anchor of the heading that the student is at. Null is the top."),
  read: z.boolean().optional().describe("Whether they have finished a reading."),
});
export type ProgressRequest = z.infer<typeof progressRequest>;

export const promptRequest = z.strictObject({ command: typedText(LIMITS.commandChars).min(1) });

/** Whose files a step of a project starts from. */
export const stepOrigin = z.enum(["own", "reference"]);
export type StepOrigin = z.infer<typeof stepOrigin>;

export const referenceUse = z
  .enum(["started", "seen"])
  .describe(
    "`started`: the step began from the reference state. `seen`: the student had been given one that holds this step or the one before.",
  );
export type ReferenceUse = z.infer<typeof referenceUse>;

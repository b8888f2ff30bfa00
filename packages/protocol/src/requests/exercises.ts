import { z } from "zod";
import { markedResult } from "../sessions/events.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { pageNodes, questionId, questionView, stepOrigin } from "./lessons.ts";
import { wholeParameter } from "./lists.ts";

/** The name of an exercise's folder. */
export const exerciseSlug = typedText(80).min(1, "must not be blank");

export const exerciseSummary = z
  .object({
    slug: z.string(),
    title: z.string(),
    skills: z.array(z.string()),
    unit: z.string().nullable().describe("Its unit in this course, or else in the one that ships."),
    unitSummary: z.string().describe("What that unit teaches. It may be empty."),
    ships: z.boolean().describe("Whether the course that ships has an exercise of this name."),
    version: z.int().nullable().describe("The newest. Null if the course has no copy of its own."),
    state: z.enum(["verifying", "proven", "failed"]).describe("Of the newest version."),
    progress: z.number().nullable().describe("From 0 to 1, while it is being verified."),
    problems: z.array(z.string()),
    warnings: z.array(z.string()).describe("Ways to pass it without doing the work."),
    starter: z.boolean().describe("Whether the newest version is the example that it began as."),
    assignable: z.boolean().describe("Whether any version but that example is proven."),
  })
  .meta({ id: "ExerciseSummary" });
export type ExerciseSummary = z.infer<typeof exerciseSummary>;

export const exerciseSource = z.object({
  version: z.int().nullable(),
  files: z.array(
    z.object({
      path: z.string(),
      text: z.string().optional().describe("Left out for a file that is binary or large."),
    }),
  ),
});
export type ExerciseSource = z.infer<typeof exerciseSource>;

export const exerciseSourceQuery = z.object({
  version: wholeParameter(1, 2 ** 31 - 1)
    .optional()
    .describe("The newest unless given."),
});

export const newExerciseRequest = z.strictObject({ slug: exerciseSlug });

export const exerciseEdit = z.strictObject({
  version: z.int32().nullable().describe("The version that was edited. It must be the newest."),
  files: z.array(
    z.strictObject({
      path: typedText(LIMITS.pathChars),
      text: z.string().optional().describe("Left out, the file stays as it is."),
    }),
  ),
});
export type ExerciseEdit = z.infer<typeof exerciseEdit>;

export const importedExercise = z.object({
  slug: z.string().describe("For an environment, the name of its file."),
  outcome: z.enum(["added", "updated", "unchanged", "refused"]),
  mistakes: z.array(z.string()).describe("Each as `file:line: cause`."),
});
export type ImportedExercise = z.infer<typeof importedExercise>;

/** All of an exercise that its student may know. */
export const exerciseView = z
  .object({
    slug: z.string(),
    title: z.string(),
    kind: z.enum(["task", "questions", "reading"]).describe("Only a task has checks."),
    weight: z.number().describe("Its part in the assignment's total. With 0 it has no mark."),
    instructions: z.string().describe("Markdown."),
    page: pageNodes,
    questions: z.array(questionView),
    section: z.string().nullable().describe("The anchor of the heading that the student is at."),
    read: z.boolean().describe("Whether they have finished a reading."),
    step: z
      .object({
        continues: z.string().describe("The title of the step before."),
        origin: stepOrigin.nullable().describe("Null until its first sandbox has started."),
        reference: z
          .object({
            offered: z.boolean(),
            givesUp: z
              .array(z.object({ slug: z.string(), title: z.string() }))
              .describe("The unsolved steps that would take no more work."),
          })
          .describe("The terms for starting over from the reference state."),
      })
      .nullable()
      .describe("For a step of a project."),
    givenUp: z.boolean().describe("Whether it was given up for a later step's reference state."),
    asks: z.enum(["answer", "command", "nothing"]).describe("What must be submitted."),
    chargesGuesses: z.boolean().describe("Whether wrong tries past the second cost points."),
    answer: z.string().nullable(),
    hints: z.array(z.string()).describe("Those shown so far, in Markdown."),
    attemptsLeft: z.int().nullable().describe("Null where there is no cap."),
    hintsLeft: z.int(),
    attempts: z.int(),
    result: markedResult.nullable().describe("Of the latest attempt."),
    resultsHeld: z.boolean(),
    outdated: z.boolean().describe("Whether starting over would give a newer version."),
  })
  .meta({ id: "Exercise" });
export type ExerciseView = z.infer<typeof exerciseView>;

export const checkRequest = z.strictObject({
  answer: typedText(LIMITS.answerChars).optional().describe("Replaces the submitted answer."),
  question: questionId.optional().describe("Of the saved answers, marks only this question's."),
});

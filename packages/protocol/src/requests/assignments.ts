import { z } from "zod";
import { guardrails, profileName } from "../courses/guardrails.ts";
import { actor, markedResult } from "../sessions/events.ts";
import { tutorMode } from "../sessions/session.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { loginName } from "./accounts.ts";
import { accessCode, examMinutes, sittingView } from "./exams.ts";
import { exerciseSlug } from "./exercises.ts";
import { questionAnswer, referenceUse } from "./lessons.ts";
import { pageLimit, wholeParameter } from "./lists.ts";
import { sectionFilter, sectionId } from "./sections.ts";

const courseTime = z.iso
  .datetime({ local: true, offset: true, error: "must be a time such as 2030-01-31T23:59" })
  .refine((time) => time >= "2000" && time < "2200", "must be in a year from 2000 to 2199")
  .refine((time) => !/[+-](1[5-9]|2\d):\d\d$/.test(time), "must have an offset of under 15 hours")
  .describe("Without an offset, it is in the course's time zone.");

const exerciseList = z
  .array(exerciseSlug)
  .min(1, "must name at least one exercise")
  .max(LIMITS.assignmentExercises)
  .refine((slugs) => new Set(slugs).size === slugs.length, "must name each exercise once");

const terms = z.object({
  title: typedText(200).trim().min(1, "must not be blank"),
  opensAt: courseTime.nullable().describe("Null makes it a draft, which students do not see."),
  dueAt: courseTime.nullable(),
  latePercent: z.int().min(0).max(100).describe("What each day late, or part of one, costs."),
  lateDays: z.int().min(0).max(365).nullable().describe("Later than this earns nothing."),
  tutorMode: tutorMode.nullable().describe("Null leaves it to each exercise."),
  minutes: examMinutes.nullable().describe("Each student's time, from their first session in it."),
  exam: z.boolean().describe("Shuts the rest of the lab to a student until their end."),
  maxAttempts: z
    .int()
    .min(1)
    .max(LIMITS.exerciseAttempts)
    .nullable()
    .describe("The checks that a student may make on each exercise."),
  accessCode: accessCode
    .min(1, "must not be blank")
    .nullable()
    .describe("What a student must give to start. Only staff can read it."),
  draw: z
    .int()
    .min(1)
    .max(LIMITS.assignmentExercises)
    .nullable()
    .describe("How many of the exercises each student gets, at random."),
  resultsHeld: z.boolean().describe("Keeps results from students. False releases them."),
});

const sectionTimes = z
  .array(
    z.strictObject({
      sectionId,
      opensAt: courseTime.nullable().default(null).describe("Null is the class's."),
      dueAt: courseTime.nullable().default(null).describe("Null is the class's."),
    }),
  )
  .max(LIMITS.courseSections)
  .refine(
    (all) => new Set(all.map((times) => times.sectionId)).size === all.length,
    "must name each section once",
  )
  .describe("The sections that have times of their own. It replaces the whole list.");

export const assignmentChange = terms
  .extend({ exercises: exerciseList, sectionTimes })
  .partial()
  .strict();
export type AssignmentChange = z.infer<typeof assignmentChange>;

export const newAssignment = assignmentChange
  .extend({ exercise: exerciseSlug.optional().describe("Short for a list of one.") })
  .refine(
    ({ exercise, exercises }) => (exercise === undefined) !== (exercises === undefined),
    "Give either `exercise` or `exercises`",
  );

export const assignmentView = terms
  .extend({
    id: z.uuid(),
    opensAt: z.iso.datetime().nullable(),
    plannedOpensAt: z.iso
      .datetime()
      .nullable()
      .describe("Of a draft from a copied course: when it is to open, once it is published."),
    dueAt: z.iso.datetime().nullable().describe("With the caller's extension, if they have one."),
    extended: z.boolean(),
    sectionTimes: z
      .array(
        z.object({
          sectionId: z.uuid(),
          opensAt: z.iso.datetime().nullable(),
          dueAt: z.iso.datetime().nullable(),
        }),
      )
      .describe("For staff. A student's `opensAt` and `dueAt` are their own section's."),
    needsCode: z.boolean(),
    sitting: sittingView.nullable().describe("A student's, if it has a clock, a code or a draw."),
    exercise: z.string().describe("The first of `exercises`, which of a pool are those drawn."),
    exercises: z.array(
      z.object({
        slug: z.string(),
        title: z.string(),
        mark: z.number().nullable().describe("The caller's, from 0 to 1, after the late rule."),
        weight: z.number().describe("Its part in the total. With 0 it has no mark."),
        reading: z.boolean(),
        passed: z.boolean().describe("For a reading, whether the caller has finished it."),
        late: z.boolean(),
        started: z.boolean(),
      }),
    ),
  })
  .meta({ id: "Assignment" });
export type AssignmentView = z.infer<typeof assignmentView>;

const student = z.object({ student: z.string(), name: z.string() });

export const assignmentEffects = z.object({
  dropped: z
    .array(z.object({ title: z.string(), marks: z.int() }))
    .describe("The exercises whose marks would no longer count."),
  totals: z
    .array(student.extend({ before: z.number().nullable(), after: z.number().nullable() }))
    .describe("Each total that would change, from 0 to 1."),
  extensionsOvertaken: z.array(student).describe("Whose extension would give no more time."),
});
export type AssignmentEffects = z.infer<typeof assignmentEffects>;

export const draftChoice = z.strictObject({
  assignmentIds: z.array(z.guid()).min(1, "must name a draft").max(LIMITS.courseAssignments),
});

export const MAX_SHIFT_DAYS = 3_660;

export const draftShift = draftChoice.extend({
  days: z.int().min(-MAX_SHIFT_DAYS).max(MAX_SHIFT_DAYS).describe("Negative is earlier."),
});
export type DraftShift = z.infer<typeof draftShift>;

export const assignmentGuardrails = guardrails.extend({
  profile: profileName.nullable().describe("Null leaves it to the exercise or the course."),
});
export type AssignmentGuardrails = z.infer<typeof assignmentGuardrails>;

export const extensionRequest = z.strictObject({
  student: loginName,
  dueAt: courseTime.nullable().describe("Null takes the extension away."),
});
export type ExtensionRequest = z.infer<typeof extensionRequest>;

export const extensionView = student.extend({
  dueAt: z.iso.datetime().nullable().describe("The due time in force. Null is never."),
  grantedUntil: z.iso.datetime().describe("It differs once the whole class has longer."),
});
export type ExtensionView = z.infer<typeof extensionView>;

export const attemptQuery = sectionFilter.extend({
  student: loginName.optional().describe("For staff. A student gets only their own."),
  exercise: exerciseSlug.optional(),
  cursor: wholeParameter(0, Number.MAX_SAFE_INTEGER).optional(),
  limit: pageLimit.default(50),
});
export type AttemptQuery = z.infer<typeof attemptQuery>;

const help = z.object({ tutorMessages: z.int(), tutorCommands: z.int(), explanations: z.int() });
export type Help = z.infer<typeof help>;

export const attemptView = markedResult
  .extend({
    id: z.int(),
    student: z.string(),
    name: z.string(),
    exercise: z.string(),
    version: z.int(),
    number: z.int(),
    at: z.iso.datetime(),
    answer: z.string().nullable(),
    answers: z.record(z.string(), z.array(questionAnswer)).describe("The tries at each question."),
    reference: referenceUse.nullable(),
    counts: z.boolean().describe("Whether this is the attempt that gives the student's mark."),
    firstScore: z.number().nullable().describe("The score before any regrade."),
    hintsUsed: z.int(),
    studentCommands: z.int(),
    ...help.shape,
    helpElsewhere: help
      .nullable()
      .describe("The part of the help that was had in other sessions. Null if it was not counted."),
    passesForOthers: z
      .boolean()
      .nullable()
      .describe("Whether the command also passed on a neighbour's variant. Null if not tried."),
    commands: z
      .array(z.object({ actor, command: z.string(), exitCode: z.int().nullable() }))
      .describe("The last 50 since the attempt before."),
  })
  .meta({ id: "Attempt" });
export type AttemptView = z.infer<typeof attemptView>;

export const regradeRequest = z.strictObject({ exercise: exerciseSlug });

export const regradeView = z.object({
  id: z.uuid(),
  exercise: z.string(),
  version: z.int(),
  at: z.iso.datetime(),
  outcome: z.string().nullable().describe("Null until it is done."),
});
export type RegradeView = z.infer<typeof regradeView>;

import {
  assignmentChange,
  environmentDefinition,
  environmentName,
  guardrailLists,
  LIMITS,
  profileName,
  tutorMode,
  typedText,
} from "@shellyard/protocol";
import { z } from "zod";
import { scalar } from "../schema/check-schema.ts";

const MAX_UNITS = 200;
const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d:\d\d)?)?$/;
const terms = assignmentChange.shape;

const title = scalar.pipe(terms.title.unwrap());
const names = z.union([scalar, z.array(scalar)]).transform((given) => [given].flat());

/** Gives ISO 8601. A bare date gets `timeOfDay`. */
function time(timeOfDay: string): z.ZodType<string, string> {
  return z
    .string()
    .regex(TIME, "must be a date such as 2030-01-31, or a time such as 2030-01-31 17:00")
    .transform((text) => {
      const [, day, clock = timeOfDay, seconds = ":00", offset = ""] = TIME.exec(text) ?? [];
      return `${day}T${clock}${seconds}${offset}`;
    })
    .pipe(terms.dueAt.unwrap().unwrap());
}

const SECRET =
  "A code does not belong in a file that others may read. Write `accessCode: true`, and the lab makes one.";

export const assignmentId = scalar
  .pipe(typedText(80).regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u, "must be one word, such as week-1"))
  .describe("What the lab knows it by. Keep it when you change the title.");

export const assignmentEntry = z.strictObject({
  id: assignmentId,
  title,
  exercises: names.pipe(terms.exercises.unwrap()),
  opens: time("00:00").nullish().describe("By the course's clock. Without it, this is a draft."),
  due: time("23:59").nullish().describe("By the course's clock. A date alone means 23:59."),
  latePercent: terms.latePercent,
  lateDays: terms.lateDays,
  tutor: terms.tutorMode,
  profile: profileName.nullish().describe("The policy profile for the tutor's commands."),
  guardrails: guardrailLists.strict().optional(),
  minutes: terms.minutes,
  exam: terms.exam,
  maxAttempts: terms.maxAttempts,
  accessCode: z
    .unknown()
    .refine((given) => typeof given === "boolean", SECRET)
    .transform(Boolean)
    .optional()
    .meta({ type: "boolean", description: "Whether it needs a code, which the lab makes." }),
  draw: terms.draw,
  resultsHeld: terms.resultsHeld,
});
export type AssignmentEntry = z.infer<typeof assignmentEntry>;

export const unitEntry = z.strictObject({
  title,
  summary: typedText(2_000).trim().default(""),
  exercises: names.pipe(z.array(z.string()).max(LIMITS.pageItems)),
});

export const courseSettings = z.strictObject({
  environment: environmentName.optional().describe("The one for free practice."),
  tutor: tutorMode.optional().describe("How much of the work the tutor may do in free practice."),
  hintsWhileOpen: z
    .boolean()
    .optional()
    .describe("Holds free practice to hints while a student has an assignment open."),
  profile: profileName.optional().describe("The policy profile for the tutor's commands."),
  guardrails: guardrailLists.strict().optional(),
});
export type CourseFileSettings = z.infer<typeof courseSettings>;

export const courseFile = z.strictObject({
  title,
  ...courseSettings.shape,
  environments: z.record(z.string(), environmentDefinition).nullish(),
  units: z.array(unitEntry).max(MAX_UNITS).nullish(),
  assignments: z.array(assignmentEntry).max(LIMITS.courseAssignments).nullish(),
});

/** The JSON Schema of course.yaml, for editors. */
export function courseJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(courseFile, { io: "input", target: "draft-7", reused: "ref" });
  return { ...schema, title: "Shellyard course" };
}

import { z } from "zod";
import { typedText } from "../shared/text.ts";
import { personOrder } from "./accounts.ts";
import { exerciseSlug } from "./exercises.ts";
import { pageLimit, pageOf, searchText } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

const MAX_FILLS = 200;
const fraction = z.number().min(0, "must be from 0 to 1").max(1, "must be from 0 to 1");

export const gradedAssignment = z.object({
  id: z.uuid(),
  title: z.string(),
  exercises: z
    .array(z.object({ slug: z.string(), title: z.string(), weight: z.number() }))
    .describe("Those that have a weight."),
});
export type GradedAssignment = z.infer<typeof gradedAssignment>;

const gradeView = z.object({
  mark: fraction.nullable().describe("The override if there is one, and otherwise `earned`."),
  earned: fraction.nullable().describe("`checks` and `hand`, by weight. Null with neither."),
  checks: fraction.nullable().describe("The best attempt after the late rule. Null with none."),
  hand: fraction.nullable().describe("The hand mark after the late rule, if one counts."),
  awaitsHand: z.boolean().describe("Whether a hand mark is still to come, and to change `mark`."),
  unreleased: z.boolean().describe("Whether the student cannot see `hand` or its effect yet."),
  hasFeedback: z.boolean().describe("Whether the work was marked by hand, and that is released."),
  override: fraction.nullable(),
  comment: z.string(),
  late: z.boolean(),
  collected: z.boolean().describe("Whether `checks` comes from work collected at the deadline."),
  drawn: z.boolean().describe("False for an exercise of a pool that the student did not get."),
  held: z.boolean().describe("Whether the student can see no mark for it yet."),
  attempts: z.int(),
});
export type GradeView = z.infer<typeof gradeView>;

const gradebookRow = z.object({
  login: z.string(),
  name: z.string(),
  assignments: z
    .array(
      z.object({
        mark: fraction.nullable().describe("The mean, by weight. Null if none has a mark."),
        exercises: z.array(gradeView),
      }),
    )
    .describe("In the order of the page's `assignments`, and of their exercises."),
});
export type GradebookRow = z.infer<typeof gradebookRow>;

export const gradebook = pageOf(gradebookRow).extend({ assignments: z.array(gradedAssignment) });
export type Gradebook = z.infer<typeof gradebook>;

export const assignmentFilter = sectionFilter.extend({ assignmentId: z.guid().optional() });

export const gradebookQuery = assignmentFilter.extend({
  q: searchText.optional().describe("Part of a student's name or login."),
  sort: personOrder.default("login"),
  cursor: searchText.optional(),
  limit: pageLimit.default(25),
});
export type GradebookQuery = z.infer<typeof gradebookQuery>;

export const gradeChange = z.strictObject({
  student: searchText.describe("A login."),
  assignmentId: z.guid(),
  exercise: exerciseSlug,
  override: fraction.nullable().optional().describe("Null goes back to the earned mark."),
  comment: typedText(4_000).trim().optional().describe("The student sees it."),
});
export type GradeChange = z.infer<typeof gradeChange>;

const lmsFile = z.strictObject({
  file: z.base64("must be the file's bytes in base64"),
});

export const lmsFill = lmsFile.extend({
  fills: z
    .array(
      z.strictObject({
        assignmentId: z.guid(),
        exercise: exerciseSlug.optional().describe("Left out: the whole assignment's mark."),
        column: z.int().min(0).nullable().describe("A column of the preview. Null adds one."),
        points: z.number().positive().max(1_000_000).describe("What a full mark is worth."),
      }),
    )
    .min(1, "must name a column to fill")
    .max(MAX_FILLS),
  zeroForMissing: z.boolean().default(false).describe("Otherwise such a cell stays as it is."),
  matchNames: z.boolean().default(false).describe("Also fill the preview's `byName` rows."),
});
export type LmsFill = z.infer<typeof lmsFill>;

export const lmsPreviewRequest = lmsFill.partial({ fills: true });

const fileRow = z.object({ line: z.int(), who: z.string() });

export const lmsPreview = z.object({
  lms: z.enum(["Canvas", "Blackboard", "Brightspace", "Moodle"]).nullable(),
  columns: z.array(z.object({ column: z.int(), title: z.string(), points: z.number().nullable() })),
  canAddColumns: z.boolean(),
  matched: z.int().describe("Rows that an identifier ties to a student of the course."),
  byName: z
    .array(fileRow.extend({ login: z.string() }))
    .describe("Rows that only a name, or a login typed in with a join code, ties."),
  unmatched: z.array(fileRow.extend({ reason: z.string() })).describe("Rows left as they are."),
  absent: z.array(z.string()).describe("The logins of students whom the file lacks."),
});
export type LmsPreview = z.infer<typeof lmsPreview>;

const fileCell = fileRow.extend({ column: z.string(), from: z.string(), to: z.string() });

export const lmsChanges = z.object({
  changed: z.int().describe("How many cells the `fills` would change."),
  changes: z.array(fileCell).describe("Up to 10,000 of them, those that hold something first."),
  excused: z.array(fileCell).describe("Cells that excuse a student, and so do not get `to`."),
});
export type LmsChanges = z.infer<typeof lmsChanges>;

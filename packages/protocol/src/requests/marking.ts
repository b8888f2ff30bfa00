import { z } from "zod";
import { checkResult } from "../sessions/events.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { workspacePath } from "./files.ts";
import { pageOf, wholeParameter } from "./lists.ts";

const points = z.number().min(-LIMITS.rubricPoints).max(LIMITS.rubricPoints);
const feedbackText = typedText(LIMITS.feedbackChars).trim();
const saidText = feedbackText.min(1, "must not be blank");
const moment = z.iso.datetime();

export const attemptIdParameter = wholeParameter(1, Number.MAX_SAFE_INTEGER);

// An attempt's files.

export const changesQuery = z.object({
  since: z
    .enum(["start", "previous"])
    .default("start")
    .describe("Compare with the files that the student began with, or with the attempt before."),
});
export type Since = z.infer<typeof changesQuery>["since"];

const attemptFile = z.object({
  path: z.string(),
  kind: z.enum(["file", "directory", "symlink", "fifo"]),
  mode: z.int(),
  size: z.int().optional(),
  target: z.string().optional(),
  change: z.enum(["added", "changed", "removed"]).nullable(),
});
export type AttemptFile = z.infer<typeof attemptFile>;

export const attemptFiles = pageOf(attemptFile).extend({
  number: z.int(),
  answer: z.string().nullable(),
  compared: z.boolean().describe("False if the starting files were not kept: no change is shown."),
});
export type AttemptFiles = z.infer<typeof attemptFiles>;

export const linesQuery = changesQuery.extend({
  path: workspacePath.optional().describe("Left out: the answer that was handed in."),
});

const attemptLine = z.object({
  number: z.int().nullable().describe("Null for a line that was removed."),
  text: z.string(),
  added: z.boolean(),
});
export type AttemptLine = z.infer<typeof attemptLine>;

export const attemptLines = z.object({
  lines: z.array(attemptLine),
  notice: z.string().nullable().describe("Why there are no lines, or no changes among them."),
});
export type AttemptLines = z.infer<typeof attemptLines>;

// The rubric.

export const rubricTerms = z.strictObject({
  weight: z.int().min(0).max(100).describe("The percentage of the mark that is given by hand."),
  points: points.positive().describe("What a full hand mark is worth."),
  startsFull: z.boolean().describe("Whether items count from full points, or from none."),
  namesHidden: z.boolean(),
  released: z.boolean().describe("Whether students see the feedback, and its effect."),
});
export type RubricTerms = z.infer<typeof rubricTerms>;

export const rubricItemRequest = z.strictObject({ remark: saidText, points });
export type RubricItemRequest = z.infer<typeof rubricItemRequest>;

export const rubricItem = z.object({ id: z.uuid(), remark: z.string(), points: z.number() });
export type RubricItem = z.infer<typeof rubricItem>;

const rubricView = z.object({
  ...rubricTerms.shape,
  items: z.array(rubricItem.extend({ uses: z.int().describe("How many students have it.") })),
});
export type RubricView = z.infer<typeof rubricView>;

// The queue.

const markingState = z
  .enum(["unmarked", "changed", "second-look", "marked"])
  .describe("`changed`: another attempt now counts than the one that was marked.");
export type MarkingState = z.infer<typeof markingState>;

const queueEntry = z.object({
  attemptId: z.int().describe("The attempt to mark."),
  name: z.string().describe("A label that stands for the student, if names are hidden."),
  login: z.string().nullable().describe("Null if names are hidden."),
  state: markingState,
  points: z.number().nullable(),
  heldBy: z.string().nullable().describe("The name of another marker who has it open."),
});
export type QueueEntry = z.infer<typeof queueEntry>;

export const markingQueue = pageOf(queueEntry).extend({
  title: z.string(),
  rubric: rubricView,
  handShare: z.number().describe("From 0 to 1: the weight, with any written answers' points."),
});
export type MarkingQueue = z.infer<typeof markingQueue>;

export const markingSummary = z.object({
  assignmentId: z.uuid(),
  assignment: z.string(),
  exercise: z.string(),
  title: z.string(),
  byHand: z.boolean().describe("Whether it has a rubric or a written answer."),
  released: z.boolean(),
  handedIn: z.int(),
  marked: z.int(),
  secondLooks: z.int().describe("Those that have no answer yet."),
});
export type MarkingSummary = z.infer<typeof markingSummary>;

export const nextWorkRequest = z.strictObject({
  after: z.int().positive().optional().describe("An attempt to pass over, and go on from."),
});

// One student's work.

export const markingRequest = z.strictObject({
  itemIds: z.array(z.guid().toLowerCase()).max(LIMITS.rubricItems).default([]),
  adjustment: points.default(0).describe("Points for this student alone."),
  comment: feedbackText.default(""),
  revision: z.int().min(0).describe("Of the marking that this replaces, or 0 for the first."),
});
export type MarkingRequest = z.infer<typeof markingRequest>;

export const lineCommentRequest = z.strictObject({
  path: workspacePath.nullable().describe("Null for the answer that was handed in."),
  line: z.int().min(1).max(LIMITS.shownLines),
  text: saidText,
});
export type LineCommentRequest = z.infer<typeof lineCommentRequest>;

const lineComment = z.object({
  id: z.uuid(),
  attemptId: z.int(),
  attempt: z.int().describe("Its number."),
  path: z.string().nullable(),
  line: z.int(),
  text: z.string(),
});
export type LineComment = z.infer<typeof lineComment>;

export const secondLookRequest = z.strictObject({ reason: saidText });
export const secondLookReply = z.strictObject({ reply: saidText });

const secondLook = z.object({
  reason: z.string(),
  askedAt: moment,
  reply: z.string().nullable(),
});
export type SecondLook = z.infer<typeof secondLook>;

export const writtenAnswer = z.object({
  id: z.string(),
  ask: z.string().describe("Markdown."),
  points: z.number(),
  model: z.string().nullable().describe("The author's own answer."),
  text: z.string(),
});
export type WrittenAnswer = z.infer<typeof writtenAnswer>;

export const workToMark = queueEntry.extend({
  instructions: z.string().describe("The task as this student had it, in Markdown."),
  written: z.array(writtenAnswer),
  checks: checkResult.shape.checks,
  attempts: z.array(z.object({ id: z.int(), number: z.int(), at: moment, score: z.number() })),
  marking: z.object({
    attemptId: z.int().nullable().describe("The attempt that was marked. Null if none was."),
    itemIds: z.array(z.uuid()),
    adjustment: z.number(),
    comment: z.string(),
    revision: z.int(),
  }),
  comments: z.array(lineComment),
  secondLooks: z.array(secondLook),
});
export type WorkToMark = z.infer<typeof workToMark>;

export const feedbackView = z.object({
  attemptId: z.int().describe("The attempt that was marked."),
  attempt: z.int().describe("Its number."),
  points: z.number(),
  outOf: z.number(),
  startsFull: z.boolean(),
  items: z.array(rubricItem),
  adjustment: z.number(),
  comment: z.string(),
  comments: z.array(lineComment),
  secondLooks: z.array(secondLook),
  secondLooksLeft: z.int(),
});
export type FeedbackView = z.infer<typeof feedbackView>;

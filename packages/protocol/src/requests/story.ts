import { z } from "zod";
import { preview, type SessionEvent } from "../sessions/events.ts";
import { pageLimit } from "./lists.ts";

/** Milliseconds since 1970, an id and, in a story, a `seq`. */
const timeCursor = z
  .string()
  .regex(/^\d{1,13}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(_\d{1,9})?$/, "must be a nextCursor");

export const storyTopic = z.enum(["all", "files", "tutor", "typed", "chat", "checks"]);
export type StoryTopic = z.infer<typeof storyTopic>;

export const storyQuery = z.object({
  topic: storyTopic.default("all").describe("`files` is the tutor's commands that changed any."),
  cursor: timeCursor.optional(),
  limit: pageLimit.default(50),
});
export type StoryQuery = z.infer<typeof storyQuery>;

const sequel = z.object({
  request: z.string().nullable().describe("The student's message that led to the command."),
  preview: preview.nullable().describe("What the student was shown, if they were asked."),
  approval: z
    .enum(["waiting", "approved", "declined", "expired", "cancelled"])
    .nullable()
    .describe("Only the student can approve."),
  suggested: z.boolean(),
  result: z
    .object({ exitCode: z.int().nullable(), output: z.string(), timedOut: z.boolean() })
    .nullable(),
  paths: z.array(z.string()).describe("The workspace paths that it changed."),
  undone: z.boolean(),
});
export type Sequel = z.infer<typeof sequel>;

export const storyItem = z
  .object({
    sessionId: z.uuid(),
    exercise: z.string().nullable(),
    event: z.custom<SessionEvent>().meta({ type: "object", description: "An Event." }),
    sequel: sequel.nullable().describe("For a `policy.decision`, what came of it."),
    recordingId: z.uuid().nullable().describe("For a typed command, the recording that has it."),
  })
  .meta({ id: "StoryItem" });
export type StoryItem = z.infer<typeof storyItem>;

export const recordingView = z
  .object({
    id: z.uuid(),
    student: z.string().describe("A login."),
    studentName: z.string(),
    sessionId: z.uuid(),
    exercise: z.string().nullable(),
    terminal: z.int().describe("Each terminal of a session has recordings of its own."),
    cols: z.int(),
    rows: z.int(),
    commands: z.int(),
    truncated: z
      .boolean()
      .describe("It stopped at its size limit, with no recording to follow it."),
    startedAt: z.iso.datetime(),
    endedAt: z.iso.datetime(),
  })
  .meta({ id: "Recording" });
export type RecordingView = z.infer<typeof recordingView>;

export const recordingQuery = z.object({
  sessionId: z.guid().optional(),
  cursor: timeCursor.optional(),
  limit: pageLimit.default(50),
});
export type RecordingQuery = z.infer<typeof recordingQuery>;

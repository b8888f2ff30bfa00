import { z } from "zod";
import { sessionState } from "../sessions/session.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { pageLimit } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

const raisedHand = z.object({ at: z.iso.datetime(), note: z.string() });

const watchers = z.array(z.string()).describe("The names of the staff who watch the terminal now.");

export const classRow = z
  .object({
    id: z.uuid(),
    login: z.string(),
    name: z.string(),
    session: z
      .object({ id: z.uuid(), state: sessionState })
      .nullable()
      .describe("The session that they used last, or are waiting for."),
    activeAt: z.iso.datetime().nullable(),
    exercise: z
      .object({
        slug: z.string(),
        title: z.string(),
        attempts: z.int(),
        score: z.number().nullable().describe("Their best, from 0 to 1, before the late rule."),
        passed: z.boolean(),
      })
      .nullable(),
    progress: z
      .object({ passed: z.int(), of: z.int() })
      .nullable()
      .describe("Exercises of the session's assignment."),
    lastCommand: z.object({ command: z.string(), exitCode: z.int().nullable() }).nullable(),
    stuck: z.string().nullable().describe("Why they seem to be stuck, if they do."),
    hand: raisedHand.nullable(),
    watchers,
  })
  .meta({ id: "ClassRow" });
export type ClassRow = z.infer<typeof classRow>;

export const classQuery = sectionFilter.extend({
  cursor: z
    .string()
    .regex(/^\d_-?\d{1,15}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, "must be a nextCursor")
    .optional(),
  limit: pageLimit.default(50),
});
export type ClassQuery = z.infer<typeof classQuery>;

export const attentionView = z.object({ hand: raisedHand.nullable(), watchers });
export type AttentionView = z.infer<typeof attentionView>;

export const handRequest = z.strictObject({
  note: typedText(LIMITS.handNoteChars).optional().describe("What the student needs help with."),
});

export const staffMessageRequest = z.object({
  text: typedText(LIMITS.messageChars).regex(/\S/, "must not be blank"),
});

export const pauseRequest = z.object({ paused: z.boolean() });

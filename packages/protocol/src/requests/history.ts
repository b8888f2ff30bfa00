import { z } from "zod";
import { actor } from "../sessions/events.ts";
import { loginName } from "./accounts.ts";
import { pageLimit, searchText, wholeParameter } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

export const historyItem = z
  .object({
    id: z.int(),
    student: z.string().describe("The login of the sandbox's owner."),
    courseId: z.uuid(),
    sessionId: z.uuid(),
    exercise: z
      .object({ slug: z.string(), title: z.string() })
      .nullable()
      .describe("Null in free practice."),
    actor,
    command: z.string(),
    cwd: z.string(),
    exitCode: z
      .int()
      .nullable()
      .describe("Null when a crash left the outcome unknown, or it was cut short."),
    cutShort: z.boolean().describe("It was still running when its sandbox went."),
    output: z.string().describe("The start of what the command printed."),
    at: z.iso.datetime(),
  })
  .meta({ id: "HistoryItem" });
export type HistoryItem = z.infer<typeof historyItem>;

const historyQuery = z.object({
  q: searchText.optional().describe("Text to find in the command, taken literally."),
  actor: actor.optional(),
  cursor: wholeParameter(0, Number.MAX_SAFE_INTEGER).optional(),
  limit: pageLimit.default(100),
});
export type HistoryQuery = z.infer<typeof historyQuery>;

export const ownHistoryQuery = historyQuery.extend({ courseId: z.guid().optional() });

export const courseHistoryQuery = historyQuery.extend({
  ...sectionFilter.shape,
  student: loginName.optional().describe("A login."),
});

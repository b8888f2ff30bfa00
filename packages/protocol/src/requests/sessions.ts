import { z } from "zod";
import { machinesView } from "../environments/environment.ts";
import { sessionState, tutorMode } from "../sessions/session.ts";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { accessCode } from "./exams.ts";
import { exerciseSlug } from "./exercises.ts";
import { stepOrigin } from "./lessons.ts";
import { pageLimit, seqParameter } from "./lists.ts";

export const openSessionRequest = z.object({
  courseId: z.guid(),
  assignmentId: z.guid().nullish(),
  exercise: exerciseSlug
    .nullish()
    .describe(
      "By default the first that is unsolved. Without an assignment, staff try it out and a student who has solved it practises it.",
    ),
  freshVariant: z
    .boolean()
    .optional()
    .describe("In practice, leave the last variant for a new one."),
  accessCode: accessCode.nullish().describe("To start an assignment that has one."),
});

export const sessionView = z
  .object({
    id: z.uuid(),
    state: sessionState,
    cwd: z.string(),
    courseId: z.uuid(),
    assignmentId: z.uuid().nullable(),
    exercise: z.string().nullable(),
    lastSeq: z.int().describe("The `seq` of its latest event."),
    queuePlace: z.int().nullable().describe("While queued, the place in line, from 1."),
    awaitsBuild: z.boolean().describe("Whether it is queued until its environment has been built."),
    machines: machinesView.nullable().describe("Those of its sandbox, while it is ready."),
    tutorMode: tutorMode.describe("The most that the tutor may do in this session."),
    tutorPaused: z.boolean(),
    messagesLeft: z.int().nullable().describe("Left of the daily quota. Null is no limit."),
  })
  .meta({ id: "Session" });
export type SessionView = z.infer<typeof sessionView>;

const filled = (maxChars: number) => typedText(maxChars).regex(/\S/, "must not be blank");

export const messageRequest = z.object({
  text: filled(LIMITS.messageChars),
  mode: tutorMode.default("do").describe("The session's own mode wins where it is stricter."),
});

export const approvalRequest = z.object({ approve: z.boolean() });

export const undoRequest = z
  .strictObject({
    force: z.boolean().optional().describe("Go ahead even where that overwrites your own work."),
    keepMine: z.boolean().optional().describe("Go ahead, except where it would."),
  })
  .refine(({ force, keepMine }) => !(force && keepMine), "Give force or keepMine, but not both.");
export type UndoRequest = z.infer<typeof undoRequest>;

export const resetRequest = z
  .strictObject({
    keepFiles: z.boolean().optional().describe("True unless set. False starts the workspace over."),
    keepMachines: z
      .boolean()
      .optional()
      .describe("As `keepFiles` unless set. False discards root's work and all on other hosts."),
    from: stepOrigin.optional().describe("What a step of a project starts over from."),
    giveUp: z
      .array(exerciseSlug)
      .max(LIMITS.pageItems)
      .optional()
      .describe("With the reference state: each step in the exercise's `step.reference.givesUp`."),
  })
  .refine(({ keepFiles = true, keepMachines }) => keepFiles || !keepMachines, {
    path: ["keepMachines"],
    message: "The machines start over with the workspace, so this needs keepFiles.",
  });

export const explainRequest = z.object({ command: filled(LIMITS.commandChars) });

export const eventQuery = z.object({
  after: seqParameter.default(0).describe("Only the events with a greater `seq`."),
  cursor: seqParameter.optional(),
  limit: pageLimit.default(LIMITS.pageItems),
  live: z
    .enum(["true", "false"])
    .optional()
    .describe("In a stream, also send what is not stored, as SSE events named `live`."),
});

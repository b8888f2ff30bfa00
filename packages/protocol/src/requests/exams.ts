import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { loginName } from "./accounts.ts";

export const examMinutes = z.int().min(1).max(LIMITS.examMinutes);

export const accessCode = typedText(LIMITS.accessCodeChars).trim();

export const sittingView = z
  .object({
    state: z.enum(["waiting", "running", "over"]).describe("Waiting is not yet started."),
    startedAt: z.iso.datetime().nullable(),
    endsAt: z.iso.datetime().nullable(),
    secondsLeft: z
      .number()
      .nullable()
      .describe("By the server's clock. While waiting, what a start now would give."),
    extraMinutes: z.int(),
    handedIn: z.boolean().describe("Whether the student ended it early."),
  })
  .meta({ id: "Sitting" });
export type SittingView = z.infer<typeof sittingView>;

export const studentSitting = sittingView.extend({
  student: z.string(),
  name: z.string(),
  drawn: z.array(z.string()).nullable().describe("Their exercises, if there is a draw."),
});
export type StudentSitting = z.infer<typeof studentSitting>;

export const runningExam = z.object({
  courseId: z.uuid(),
  assignmentId: z.uuid(),
  title: z.string(),
});
export type RunningExam = z.infer<typeof runningExam>;

export const extraTimeRequest = z.strictObject({
  student: loginName,
  minutes: z.int().min(0).max(LIMITS.examMinutes).describe("In place of any that they have."),
});
export type ExtraTimeRequest = z.infer<typeof extraTimeRequest>;

export const timeBackRequest = z.strictObject({
  student: loginName.optional().describe("Left out: all who have started and not handed in."),
  minutes: examMinutes.describe("For someone whose time is up, they count from now."),
});
export type TimeBackRequest = z.infer<typeof timeBackRequest>;

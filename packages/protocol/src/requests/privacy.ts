import { z } from "zod";
import { loginName } from "./accounts.ts";

const RANGE = "must be a whole number of days from 1 to 36500, or null to keep everything";

export const retention = z.strictObject({
  days: z.int(RANGE).min(1, RANGE).max(36_500, RANGE).nullable(),
});
export type Retention = z.infer<typeof retention>;

/** A course that holds something about a person, whether or not they are still in it. */
export const recordKeeper = z.object({
  courseId: z.uuid(),
  title: z.string(),
  retentionDays: retention.shape.days,
});
export type RecordKeeper = z.infer<typeof recordKeeper>;

export const erasureRequest = z.strictObject({
  student: loginName.describe("The login of a student, present or past."),
});

export const erasure = z.object({
  auditRows: z.int().describe("How many rows of the audit were blanked."),
  accountDeleted: z.boolean().describe("False if the account is not this course's alone."),
});
export type Erasure = z.infer<typeof erasure>;

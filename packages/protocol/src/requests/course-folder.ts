import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";

const folderFile = z.strictObject({
  path: typedText(LIMITS.pathChars).describe("Within the course's folder, with `/` between names."),
  content: z.string().describe("Its bytes, in base64."),
  kind: z
    .enum(["plain", "executable", "special"])
    .default("plain")
    .describe("A link or a device is special, and is a mistake in an exercise."),
});
export type FolderFile = z.infer<typeof folderFile>;

export const folderRequest = z.strictObject({
  files: z.array(folderFile).describe("course.yaml, environments' files and exercises' folders."),
  dryRun: z.boolean().default(false).describe("Only says what would happen."),
  overwrite: z.boolean().default(false).describe("Also replaces what the other side has changed."),
});
export type FolderRequest = z.infer<typeof folderRequest>;

const remarks = z.array(z.object({ file: z.string(), line: z.int(), cause: z.string() }));

const folderChange = z.object({
  kind: z.enum(["course", "environment", "exercise", "assignment"]),
  name: z.string().describe("For an assignment, its `id` in course.yaml."),
  outcome: z.enum(["new", "changed"]),
  details: z.array(z.string()),
});

const movedMark = z.object({
  assignment: z.string().describe("Its title."),
  student: z.string(),
  name: z.string(),
  before: z.number().nullable(),
  after: z.number().nullable(),
});
export type MovedMark = z.infer<typeof movedMark>;

export const pushReport = z.object({
  changes: z.array(folderChange),
  marks: z.array(movedMark).describe("Each total that moves, from 0 to 1."),
  mistakes: remarks.describe("What was not pushed, and why. The rest was."),
  notes: remarks.describe("What was left as the lab has it, and what looks wrong but works."),
  pending: z
    .object({
      environments: z.array(z.string()),
      exercises: z.array(z.string()),
      assignments: z.array(z.string()).describe("Push again once the exercises are verified."),
    })
    .describe("What is still being built or verified, or waits for that."),
});
export type PushReport = z.infer<typeof pushReport>;

export const pullReport = z.object({
  write: z.array(folderFile),
  remove: z.array(z.string()).describe("Files that their exercise no longer has."),
  mistakes: remarks.describe("What was not pulled, and why. The rest was."),
  notes: remarks.describe("What was left as the folder has it, and each comment that goes."),
});
export type PullReport = z.infer<typeof pullReport>;

export interface CourseOutline {
  title: string;
  units: { title: string; summary: string; exercises: string[] }[];
}

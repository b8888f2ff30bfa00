import { z } from "zod";
import { typedText } from "../shared/text.ts";
import { flagParameter } from "./lists.ts";
import { dryRunQuery, sectionEffects } from "./sections.ts";

export const lmsIds = z
  .object({
    email: z.string(),
    username: z.string(),
    studentId: z.string().describe("The institution's number, with its leading zeros."),
    lmsId: z.string().describe("The LMS's own number, such as Canvas's ID."),
  })
  .partial();
export type LmsIds = z.infer<typeof lmsIds>;

export const rosterQuery = dryRunQuery.extend({
  skipBadRows: flagParameter.describe(
    "Leaves out the rows that cannot be read, in place of refusing.",
  ),
  removeAbsent: flagParameter.describe("Removes the course's students who are not in the file."),
  updateNames: flagParameter.describe("Gives members the names that the file has for them."),
  skipSections: flagParameter.describe("Passes over the file's column of sections."),
  encoding: typedText(40).optional().describe("For text that is not Unicode, such as cp1250."),
});

const rosterStudent = z.object({
  line: z.int(),
  login: z.string(),
  name: z.string().nullable(),
  surname: z.string().nullable().describe("Null if the file does not show which part it is."),
  ids: lmsIds,
  sections: z.array(z.string()).optional().describe("Left out if the file has no such column."),
});
export type RosterStudent = z.infer<typeof rosterStudent>;

const rowNote = z.object({ line: z.int(), reason: z.string() });
export type RowNote = z.infer<typeof rowNote>;

const standing = z
  .enum(["new", "existing", "member"])
  .describe("Before the import: without an account, with one, or in the course already.");

export const rosterReport = z.object({
  students: z.array(
    rosterStudent.extend({
      standing,
      knownAs: z.string().nullable().describe("Their login, if the course has them under another."),
      formerName: z.string().nullable().describe("The name that `updateNames` would replace."),
      setsAside: z.boolean().describe("Someone has joined by code as them, and gains nothing."),
    }),
  ),
  absent: z
    .array(z.object({ login: z.string(), name: z.string() }))
    .describe("The course's students who are not in the file."),
  skipped: z.array(rowNote).describe("Rows that are not students, and repeats."),
  badRows: z.array(rowNote),
  sections: sectionEffects.extend({ added: z.array(z.string()).describe("The new sections.") }),
  guessedEncoding: z.string().nullable().describe("Set if the file was not Unicode."),
});
export type RosterReport = z.infer<typeof rosterReport>;

import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";
import { loginName } from "./accounts.ts";
import { flagParameter } from "./lists.ts";

export const sectionId = z.guid().toLowerCase();

/** Every list of students, or of their work, takes this in its query. */
export const sectionFilter = z.object({
  sectionId: sectionId.optional().describe("Only the people of this section."),
});
export type SectionFilter = z.infer<typeof sectionFilter>;

export const sectionRequest = z.strictObject({
  name: typedText(LIMITS.sectionNameChars)
    .trim()
    .min(1, "must not be blank")
    .regex(/^\P{Cc}*$/u, "must be one line"),
});

export const sectionView = z
  .object({
    id: z.uuid(),
    name: z.string(),
    rosterName: z.string().nullable().describe("What rosters call it, if one has named it."),
    students: z.array(z.string()).describe("Their logins."),
    staff: z.array(z.string()).describe("Their logins."),
  })
  .meta({ id: "Section" });
export type SectionView = z.infer<typeof sectionView>;

const sectionIds = z.array(sectionId).max(LIMITS.courseSections).default([]);

export const sectionMoves = z.strictObject({
  moves: z
    .array(z.strictObject({ login: loginName, join: sectionIds, leave: sectionIds }))
    .min(1, "must name at least one person")
    .max(LIMITS.courseMembers),
});
export type SectionMoves = z.infer<typeof sectionMoves>;

export const dryRunQuery = z.strictObject({
  dryRun: flagParameter.describe("Says what would happen, and changes nothing."),
});

export const sectionEffects = z.object({
  moved: z
    .array(
      z.object({
        login: z.string(),
        name: z.string(),
        joined: z.array(z.string()),
        left: z.array(z.string()),
      }),
    )
    .describe("Whose sections change, with the sections' names."),
  marks: z
    .array(
      z.object({
        student: z.string(),
        name: z.string(),
        assignment: z.string().describe("Its title."),
        exercise: z.string(),
        before: z.number().nullable(),
        after: z.number().nullable(),
      }),
    )
    .describe("Each mark that changes because the student's due time does, from 0 to 1."),
});
export type SectionEffects = z.infer<typeof sectionEffects>;

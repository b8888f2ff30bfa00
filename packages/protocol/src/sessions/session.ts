import { z } from "zod";

export const sessionState = z.enum(["queued", "starting", "ready", "suspended", "ended"]);
export type SessionState = z.infer<typeof sessionState>;

/** `do` runs commands, `show` puts them at the prompt, `hints` changes nothing. */
export const tutorMode = z.enum(["do", "show", "hints"]);
export type TutorMode = z.infer<typeof tutorMode>;

/** The mode that leaves more of the work to the student. */
export function stricterMode(a: TutorMode, b: TutorMode): TutorMode {
  return tutorMode.options.indexOf(a) > tutorMode.options.indexOf(b) ? a : b;
}

export const fileEntry = z.object({
  name: z.string(),
  kind: z.enum(["file", "directory", "symlink", "other"]),
  size: z.number(),
  leadsToDirectory: z.boolean().optional().describe("For a link: whether it can be listed."),
});
export type FileEntry = z.infer<typeof fileEntry>;

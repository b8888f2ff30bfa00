import { z } from "zod";

const shownSkills = z
  .object({
    skills: z.array(z.string()).describe("Those whose latest pass was in this exercise."),
    exercise: z.string(),
    title: z.string(),
    at: z.iso.datetime(),
    helped: z.boolean().describe("Whether that pass came after a hint or a message to the tutor."),
  })
  .meta({ id: "ShownSkills" });
export type ShownSkills = z.infer<typeof shownSkills>;

export const skillsView = z.object({
  shown: z.array(shownSkills).describe("Newest first. It has nothing whose results are held."),
  review: z.array(shownSkills).describe("Those to practise next, the most pressing first."),
  practisable: z.array(z.string()).describe("The exercises that the caller may practise."),
  unfinished: z.array(z.string()).describe("Those of them with a variant that is not yet solved."),
});
export type SkillsView = z.infer<typeof skillsView>;

export const firstLessonView = z.object({
  lesson: z
    .object({ assignmentId: z.uuid(), exercise: z.string() })
    .nullable()
    .describe("Null once the caller has done anything in the course, or if it opens with none."),
});
export type FirstLessonView = z.infer<typeof firstLessonView>;

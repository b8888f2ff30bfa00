import { z } from "zod";
import { verdict } from "../sessions/events.ts";

const commands = z.object({ student: z.int(), tutor: z.int() });

export const insight = z.object({
  students: z.int(),
  assignments: z.array(z.object({ id: z.uuid(), title: z.string() })).describe("All, unfiltered."),
  exercises: z.array(
    z.object({
      assignmentId: z.uuid(),
      slug: z.string(),
      title: z.string(),
      started: z.int(),
      solved: z.int(),
      secondsToSolve: z
        .object({ lower: z.int(), median: z.int(), upper: z.int() })
        .nullable()
        .describe("Quartiles of the time from opening it to the first pass."),
      hints: z.int(),
      studentsWithHints: z.int(),
      commands,
    }),
  ),
  practiceCommands: commands.describe("Outside assignments."),
  errors: z.array(z.object({ error: z.string(), times: z.int() })),
  failedChecks: z.array(
    z.object({ assignmentId: z.uuid(), slug: z.string(), check: z.string(), students: z.int() }),
  ),
  decisions: z.array(z.object({ rule: z.string(), decision: verdict, times: z.int() })),
  tokens: z.array(z.object({ day: z.iso.date(), input: z.int(), output: z.int() })),
});
export type Insight = z.infer<typeof insight>;

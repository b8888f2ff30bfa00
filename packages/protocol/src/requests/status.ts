import { z } from "zod";

export const labStatus = z.object({
  redis: z.boolean().describe("Whether Redis answers."),
  queued: z.int().describe("Sessions that wait for a sandbox."),
  workers: z.array(
    z.object({
      name: z.string(),
      capacity: z.int(),
      sessions: z.int(),
      warm: z.int().describe("Sandboxes that are started and wait for a student."),
      draining: z.boolean(),
      landlock: z
        .boolean()
        .nullable()
        .describe("Whether its kernel confines the tutor's commands. Null until a sandbox says."),
    }),
  ),
});
export type LabStatus = z.infer<typeof labStatus>;

import { z } from "zod";
import { ENVIRONMENT_LIMITS, environmentDefinition } from "../environments/environment.ts";
import { SHIPPED_SOFTWARE } from "../shared/constants.ts";

const { memoryMiB, diskMiB } = ENVIRONMENT_LIMITS;

export const practiceEnvironment = z.object({
  name: z
    .string()
    .max(ENVIRONMENT_LIMITS.nameChars)
    .describe(`\`${SHIPPED_SOFTWARE.join("`, `")}\`, or one of the course's own.`),
});

/** The most that an instructor may give one machine. */
export const environmentCeiling = z.strictObject({
  memoryMiB: z.int().min(memoryMiB.least).max(memoryMiB.most),
  diskMiB: z.int().min(diskMiB.least).max(diskMiB.most),
});
export type EnvironmentCeiling = z.infer<typeof environmentCeiling>;

export const environmentView = z
  .object({
    name: z.string(),
    own: z.boolean().describe("Whether the course made it."),
    definition: environmentDefinition.describe("As it was last saved."),
    state: z
      .enum(["unused", "waiting", "building", "ready", "failed"])
      .describe("Of that definition. One that ships is not built until something names it."),
    error: z.string().nullable(),
    earlierInUse: z.boolean().describe("Whether students still get an earlier, good build."),
    practice: z.boolean().describe("Whether an instructor has chosen it for free practice."),
    exercises: z.array(z.string()).describe("The course's exercises that name it."),
  })
  .meta({ id: "Environment" });
export type EnvironmentView = z.infer<typeof environmentView>;

export const environmentBuild = z.object({
  worker: z.string(),
  state: z.enum(["building", "ready", "failed"]),
  log: z.string().describe("Its last lines. Empty if the worker had the images already."),
  error: z.string().nullable(),
});
export type EnvironmentBuild = z.infer<typeof environmentBuild>;

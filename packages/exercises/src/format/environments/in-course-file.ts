import { ENVIRONMENT_LIMITS } from "@shellyard/protocol";
import { z } from "zod";

const { perCourse } = ENVIRONMENT_LIMITS;

/**
 * The environments of course.yaml by name. They are not validated here, so that a mistake in one
 * does not reject the others.
 */
export const environmentEntries = z
  .record(z.string(), z.unknown())
  .refine((all) => Object.keys(all).length <= perCourse, `must have at most ${perCourse} entries`);

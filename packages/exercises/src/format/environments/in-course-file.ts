import { ENVIRONMENT_LIMITS } from "@shellyard/protocol";
import { z } from "zod";

const { perCourse } = ENVIRONMENT_LIMITS;

/** The environments of course.yaml by name, unread, so that a mistake in one spoils no other. */
export const environmentEntries = z
  .record(z.string(), z.unknown())
  .refine((all) => Object.keys(all).length <= perCourse, `must have at most ${perCourse} entries`);

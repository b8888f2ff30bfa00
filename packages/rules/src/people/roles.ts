import type { CourseRole } from "@shellyard/protocol";

const ROLES_BY_POWER: CourseRole[] = ["student", "assistant", "instructor"];

export function higherRole(one: CourseRole, other: CourseRole = "student"): CourseRole {
  return ROLES_BY_POWER.indexOf(one) > ROLES_BY_POWER.indexOf(other) ? one : other;
}

import type { CourseRole } from "@shellyard/protocol";

const IN_COURSE = /^http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]/;

const ASSISTS = /^(Instructor#)?(TeachingAssistant|Grader)/;
const TEACHES = /^(Instructor|Administrator)(#|$)/;
const LEARNS = /^Learner(#|$)/;

/**
 * Someone's role in the course, if any: an observer has none. Roles in the institution or the system
 * keep their prefix and so fit nothing, since whoever teaches one course may study in another.
 */
export function courseRoleOf(lmsRoles: string[]): CourseRole | null {
  const names = lmsRoles.map((role) => role.trim().replace(IN_COURSE, ""));
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  // Canvas calls its assistants instructors as well, and Open edX its forums' helpers assistants.
  if (has(ASSISTS)) return has(LEARNS) ? "student" : "assistant";
  if (has(TEACHES)) return "instructor";
  return has(LEARNS) ? "student" : null;
}

// Who may make an invitation or a reset link for an account, and who may rename it. Whoever holds
// such a link can become that user. An account for which someone may make one is in their custody.
import type { CourseRole } from "@shellyard/protocol";

/** Someone who acts on another's account. */
export interface Custodian {
  id: string;
  isAdmin: boolean;
  /** The ids of the courses in which they are an instructor. */
  teaches: string[];
}

export interface AccountRoles {
  id: string;
  isAdmin: boolean;
  /** Whether they may create courses. */
  isInstructor: boolean;
  /** The course that made the account, if one did. */
  homeCourseId: string | null;
  roles: { courseId: string; role: CourseRole }[];
}

export interface CustodyFacts extends AccountRoles {
  /** Whether it has a password or an identity, and so has been taken into use. */
  claimed: boolean;
  /** Whether single sign-on or an LMS opens it. */
  hasIdentity: boolean;
  /** The ids of the courses in which it has a workspace. */
  workedIn: string[];
}

export function mayMakeLink({ isAdmin, teaches }: Custodian, account: CustodyFacts): boolean {
  return isAdmin || isInCustodyOfCourses(teaches, account);
}

/**
 * An instructor gets a link only for an account that their own course made, and that opens nothing
 * they cannot see already. Adding a login to a course therefore never gives power over it.
 */
function isInCustodyOfCourses(courseIds: string[], account: CustodyFacts): boolean {
  const { claimed, homeCourseId, roles, workedIn } = account;
  if (account.isAdmin || account.isInstructor || account.hasIdentity) return false;
  if (homeCourseId === null || !courseIds.includes(homeCourseId)) return false;
  if (workedIn.some((courseId) => !courseIds.includes(courseId))) return false;
  const here = roles.filter(({ courseId }) => courseIds.includes(courseId));
  const elsewhere = roles.filter(({ courseId }) => !courseIds.includes(courseId));
  if (here.length === 0) return false;
  // A student's first invitation still works when another course has listed them too.
  if (!claimed) return elsewhere.every(({ role }) => role === "student");
  return elsewhere.length === 0 && here.every(({ role }) => role !== "instructor");
}

export interface LinkOrigin {
  /** Null if the command line made it, or if it is an invitation whose sender has been deleted. */
  issuer: Custodian | null;
  /** The courses that the sender taught then. Null if they could make anyone's link. */
  courseIds: string[] | null;
}

/**
 * Custody is checked again when a link is used, since the account may have gained a role. An
 * invitation belongs to the course, so it still works when its sender has left. A reset link would
 * open a student's work, so it stops working.
 */
export function isLinkInForce({ issuer, courseIds }: LinkOrigin, account: CustodyFacts): boolean {
  if (issuer && mayMakeLink(issuer, account)) return true;
  if (account.claimed) return issuer === null;
  return courseIds === null || isInCustodyOfCourses(courseIds, account);
}

/** A name shows in every course, so an instructor renames only themselves and their own people. */
export function mayRename({ id, isAdmin, teaches }: Custodian, account: AccountRoles): boolean {
  if (isAdmin || account.id === id) return true;
  if (account.isAdmin || account.isInstructor) return false;
  if (account.homeCourseId !== null && teaches.includes(account.homeCourseId)) return true;
  return account.roles.every(({ courseId }) => teaches.includes(courseId));
}

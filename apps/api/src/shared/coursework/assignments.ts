import {
  type AssignmentActor,
  type Db,
  listAssignments,
  listOwnTerms,
  type OwnTerms,
} from "@shellyard/db";
import { type AssignmentView, type CourseView, LabError, type UserView } from "@shellyard/protocol";
import { z } from "zod";
import { byId } from "../routing/route.ts";

export interface Member {
  user: UserView;
  course: CourseView;
}

export const byAssignment = byId.extend({ assignmentId: z.guid() });

export function actorOf(
  { user, course }: Member,
  { assignmentId }: { assignmentId: string },
): AssignmentActor {
  return { courseId: course.id, actorId: user.id, assignmentId: assignmentId.toLowerCase() };
}

export function assignmentsOf(db: Db, member: Member): Promise<AssignmentView[]> {
  return listAssignments(db, readerOf(member));
}

export async function assignmentOf(db: Db, member: Member, id: string): Promise<AssignmentView> {
  return requireOpen(await listAssignments(db, readerOf(member), id));
}

/** As `assignmentOf`, but far quicker, since it has no marks. */
export async function termsOf(db: Db, member: Member, id: string): Promise<OwnTerms> {
  return requireOpen(await listOwnTerms(db, readerOf(member), id));
}

function readerOf({ user, course }: Member): Parameters<typeof listOwnTerms>[1] {
  return { courseId: course.id, userId: user.id, role: course.role };
}

/** To a student, an assignment that has not opened is one that does not exist. */
function requireOpen<Found>([assignment]: Found[]): Found {
  if (!assignment) throw new LabError("not_found", "This course has no such assignment open.");
  return assignment;
}

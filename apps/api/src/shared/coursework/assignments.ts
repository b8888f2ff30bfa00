import { type AssignmentActor, type Db, listAssignments } from "@shellyard/db";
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

export function assignmentsOf(
  db: Db,
  { user, course }: Member,
  assignmentId?: string,
): Promise<AssignmentView[]> {
  const reader = { courseId: course.id, userId: user.id, role: course.role };
  return listAssignments(db, reader, assignmentId);
}

/** To a student, an assignment that has not opened is one that does not exist. */
export async function assignmentOf(db: Db, member: Member, id: string): Promise<AssignmentView> {
  const [assignment] = await assignmentsOf(db, member, id);
  if (!assignment) throw new LabError("not_found", "This course has no such assignment open.");
  return assignment;
}

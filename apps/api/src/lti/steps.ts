import {
  enrolFromLms,
  findContext,
  type LmsContext,
  listAssignments,
  noteLineItem,
  resolveLink,
  updateContext,
} from "@shellyard/db";
import { type CourseView, LabError, type LaunchStep, type UserView } from "@shellyard/protocol";
import { requireCourse } from "../shared/access/rules.ts";
import { resolveAccount } from "./account-step.ts";
import { resolveCourse } from "./course-step.ts";
import type { Launch } from "./launch.ts";
import { pickAssignments } from "./pick-step.ts";

/** Takes a launch as far as it can go without another answer: account, course, then the link. */
export async function nextStep(launch: Launch): Promise<{ step: LaunchStep; user?: UserView }> {
  const { lab, platform, message } = launch;
  const { db } = lab;
  const { role, person, deepLinking } = message;
  if (!role) {
    throw refusal(
      "The LMS does not list you as a student, assistant or instructor of this course.",
    );
  }
  const known = await findContext(db, platform.id, message.context.id);
  if (!known && role !== "instructor") {
    throw refusal("This course is not set up in Shellyard yet. Its instructor must open it first.");
  }
  if (known?.archived && role === "student") throw refusal("This course has been archived.");

  const user = await resolveAccount(launch, known?.courseId);
  if ("step" in user) return { step: user };
  const question = known ? undefined : await resolveCourse(launch, user);
  if (question) return { step: question };

  const context = known ?? (await findContext(db, platform.id, message.context.id));
  if (!context) throw refusal("This course has just been unlinked. Open the link again.");
  await updateContext(db, context, message.context);
  const member = { subject: person.subject, userId: user.id, role, launchedAt: new Date() };
  await enrolFromLms(db, context, member);
  const course = await requireCourse(db, user, context.courseId);
  if (deepLinking) return { step: await pickAssignments(launch, deepLinking, course), user };
  return {
    step: { step: "enter", next: await followLink(launch, context, course, user.id) },
    user,
  };
}

/** The page that a link opens. Its column in the gradebook is noted on the way. */
async function followLink(
  { lab: { db }, message }: Launch,
  context: LmsContext,
  course: CourseView,
  userId: string,
): Promise<string> {
  const home = `/courses/${course.id}`;
  const isStaff = course.role !== "student";
  if (!message.assignmentId) return isStaff ? `${home}/assignments` : `${home}/work`;

  const assignment = await resolveLink(db, course.id, message.assignmentId);
  if (!assignment) {
    throw new LabError(
      "not_found",
      `"${course.title}" has no assignment for this link. Its instructor should pick one again in the LMS.`,
    );
  }
  const { id } = assignment;
  if (message.lineItemUrl) {
    const item = { url: message.lineItemUrl, assignmentId: id };
    await noteLineItem(db, context, item, { mayMove: isStaff });
  }
  if (isStaff) return `${home}/assignments/${id}`;
  const [open] = await listAssignments(db, { courseId: course.id, userId, role: course.role }, id);
  if (!open) throw refusal("This assignment is not open yet.");
  return `${home}/lab?assignment=${id}`;
}

function refusal(message: string): LabError {
  return new LabError("forbidden", message);
}

import {
  copyLinkedCourse,
  courseOfAssignment,
  courseOfFirst,
  createCourseAs,
  type Db,
  linkContext,
  listCourses,
} from "@shellyard/db";
import { LabError, type LaunchStep, type UserView } from "@shellyard/protocol";
import type { Launch } from "./launch.ts";

/** Links the LMS's course as its instructor has answered, or else returns the question. */
export async function resolveCourse(
  launch: Launch,
  user: UserView,
): Promise<LaunchStep | undefined> {
  const { lab, platform, message, answer } = launch;
  const { title } = message.context;
  const actorId = user.id;
  const taught = (await listCourses(lab.db, actorId)).filter(({ role }) => role === "instructor");
  const link = (courseOf: (tx: Db) => Promise<string>): Promise<undefined> =>
    lab.db.transaction(async (tx) => {
      await linkContext(tx, { courseId: await courseOf(tx), actorId }, platform, message.context);
      return undefined;
    });

  if (answer?.kind === "new-course") {
    return link((tx) => createCourseAs(tx, actorId, { title, timeZone: answer.timeZone }));
  }
  if (answer?.kind === "link-course" || answer?.kind === "copy-course") {
    // A course holds solutions, so only its instructors in the lab may link or copy it.
    const courseId = taught.find(({ id }) => id === answer.courseId)?.id;
    if (!courseId) throw new LabError("not_found", "You teach no such course here.");
    return link(async (tx) =>
      answer.kind === "link-course" ? courseId : copyLinkedCourse(tx, { courseId, actorId }, title),
    );
  }

  const originalId = await originalOf(launch);
  const copyOf = taught.find(({ id }) => id === originalId)?.id ?? null;
  const courses = taught.map(({ id, title }) => ({ id, title }));
  return { step: "course", title, courses, copyOf, isForeignCopy: Boolean(originalId) && !copyOf };
}

/** The course that this one is a copy of: by the LMS's own word, or by the link that was opened. */
async function originalOf({ lab, platform, message }: Launch): Promise<string | undefined> {
  const { context, assignmentId } = message;
  return (
    (await courseOfFirst(lab.db, platform.id, context.history)) ??
    (assignmentId && (await courseOfAssignment(lab.db, assignmentId)))
  );
}

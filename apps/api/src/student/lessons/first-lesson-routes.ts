import { type Db, findVersion, isNewcomer, listAssignments } from "@shellyard/db";
import { isLesson, unpackExercise } from "@shellyard/exercises/format";
import { type FirstLessonView, firstLessonView } from "@shellyard/protocol";
import { courseMember } from "../../shared/access/rules.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";

export const firstLessonRoutes = feature().openapi(
  route(courseMember, {
    method: "get",
    path: "/courses/{id}/first-lesson",
    summary: "Find the lesson on which a course opens for a student who has done nothing in it",
    request: { params: byId },
    responses: { 200: json(firstLessonView, "The lesson, if there is one.") },
  }),
  async (c) => {
    const { lab, user, course } = c.var;
    const student = { courseId: course.id, userId: user.id };
    const isNew = course.role === "student" && (await isNewcomer(lab.db, student));
    return c.json({ lesson: isNew ? await firstLesson(lab.db, student) : null }, 200);
  },
);

async function firstLesson(
  db: Db,
  student: { courseId: string; userId: string },
): Promise<FirstLessonView["lesson"]> {
  const [first] = await listAssignments(db, { ...student, role: "student" });
  // An assignment with a time limit, an access code or a random draw never opens by itself.
  if (!first || first.sitting) return null;
  const version = await findVersion(db, student.courseId, first.exercise, { proven: true });
  if (!version || !isLesson(unpackExercise(version))) return null;
  return { assignmentId: first.id, exercise: first.exercise };
}

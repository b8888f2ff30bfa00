import { adoptExercises } from "@shellyard/db";
import type { SessionView } from "@shellyard/protocol";
import type { Person, TestLab } from "./lab.ts";

type PackedExercise = Parameters<typeof adoptExercises>[2][number];

/** A course with an instructor, two assistants and one assignment of one exercise, shipped or `own`. */
export async function addMarkedClass(
  lab: TestLab,
  terms: { exercise: string },
  own: PackedExercise[] = [],
) {
  const courseId = await lab.addCourse();
  await adoptExercises(lab.db, courseId, own);
  const course = `/courses/${courseId}`;
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const set = await instructor.post<{ id: string }>(`${course}/assignments`, terms);
  const assignmentId = set.body.id;
  const assignment = `${course}/assignments/${assignmentId}`;
  return {
    course,
    courseId,
    assignment,
    assignmentId,
    exercise: `${assignment}/exercises/${terms.exercise}`,
    attempt: (id: number): string => `${assignment}/attempts/${id}`,
    instructor,
    assistant: await lab.addPerson({ courseId, role: "assistant" }),
    colleague: await lab.addPerson({ courseId, role: "assistant" }),
    /** A new student who has opened the exercise. */
    async addStudent(): Promise<{ student: Person; sessionId: string }> {
      const student = await lab.addPerson({ courseId });
      const { body } = await student.post<SessionView>("/sessions", { courseId, assignmentId });
      return { student, sessionId: body.id };
    },
  };
}

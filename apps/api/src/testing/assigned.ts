import type { AssignmentView, SessionView } from "@shellyard/protocol";
import type { Reply } from "./client.ts";
import type { Person, TestLab } from "./lab.ts";

export interface Assigned {
  courseId: string;
  assignmentId: string;
  /** The paths of the course and of the assignment. */
  course: string;
  path: string;
  instructor: Person;
  student: Person;
  open(more?: object, who?: Person): Promise<Reply<SessionView>>;
  change(terms: object): Promise<Reply<AssignmentView>>;
}

/** A new course with one student, and one assignment on these terms. */
export async function assign(lab: TestLab, terms: object): Promise<Assigned> {
  const courseId = await lab.addCourse();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const student = await lab.addPerson({ courseId });
  const course = `/courses/${courseId}`;
  const given = { exercises: ["where-am-i"], ...terms };
  const made = await instructor.post<AssignmentView>(`${course}/assignments`, given);
  if (made.status !== 200) throw new Error(JSON.stringify(made.body));
  const assignmentId = made.body.id;
  const path = `${course}/assignments/${assignmentId}`;
  return {
    courseId,
    assignmentId,
    course,
    path,
    instructor,
    student,
    open: (more = {}, who = student) => who.post("/sessions", { courseId, assignmentId, ...more }),
    change: (change) => instructor.send("PATCH", path, change),
  };
}

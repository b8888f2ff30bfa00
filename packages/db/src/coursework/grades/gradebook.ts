import type {
  Gradebook,
  GradebookQuery,
  GradebookRow,
  GradedAssignment,
  GradeView,
  LmsIds,
  LoginProof,
  SectionFilter,
  UserView,
} from "@shellyard/protocol";
import { assignmentTotal } from "@shellyard/rules";
import { and, eq } from "drizzle-orm";
import { inSection, orderOfPeople } from "../../people/accounts/people-lists.ts";
import { personColumns } from "../../people/accounts/users.ts";
import { listMembers } from "../../people/courses/members.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { listGradedAssignments, narrowTo } from "./graded-assignments.ts";
import { type Grade, gradeKey, listGrades, listReleasedGrades } from "./grades.ts";

type Student = Pick<UserView, "id" | "login" | "name">;
export type GradedStudent = GradebookRow & { ids: LmsIds; proof: LoginProof };

/** A page of students. Only their marks are worked out. */
export async function readGradebook(
  db: Db,
  courseId: string,
  { assignmentId, ...query }: GradebookQuery,
): Promise<Gradebook> {
  const [all, { items, nextCursor }] = await Promise.all([
    listGradedAssignments(db, courseId),
    listMembers(db, courseId, { ...query, role: "student" }),
  ]);
  const assignments = narrowTo(all, assignmentId);
  const grades = await listGrades(db, {
    courseId,
    assignmentId,
    userIds: items.map(({ id }) => id),
  });
  return { assignments, items: items.map(rowMaker(assignments, grades)), nextCursor };
}

/** One member's row, for the assignments that have opened. */
export async function readOwnGrades(db: Db, courseId: string, user: Student): Promise<Gradebook> {
  const [open, grades] = await Promise.all([
    listGradedAssignments(db, courseId, { openTo: user.id }),
    listReleasedGrades(db, { courseId, userId: user.id }),
  ]);
  const theirs = new Set(grades.map(gradeKey));
  const assignments = open.map(({ exercises, ...assignment }) => ({
    ...assignment,
    exercises: exercises.filter(({ slug }) =>
      theirs.has(gradeKey({ userId: user.id, assignmentId: assignment.id, exercise: slug })),
    ),
  }));
  return { assignments, items: [rowMaker(assignments, grades)(user)], nextCursor: null };
}

/** Every student, with the identifiers that their roster gave. */
export async function readWholeGradebook(
  db: Db,
  courseId: string,
  assignmentId?: string,
  filter: SectionFilter = {},
): Promise<{ assignments: GradedAssignment[]; students: GradedStudent[] }> {
  const [all, grades, students] = await Promise.all([
    listGradedAssignments(db, courseId),
    listGrades(db, { courseId, assignmentId }),
    db
      .select({ ...personColumns, ids: memberships.lmsIds })
      .from(memberships)
      .innerJoin(users, eq(users.id, memberships.userId))
      .where(
        and(
          eq(memberships.courseId, courseId),
          eq(memberships.role, "student"),
          inSection(filter, users.id),
        ),
      )
      .orderBy(orderOfPeople("surname")),
  ]);
  const assignments = narrowTo(all, assignmentId);
  const rowOf = rowMaker(assignments, grades);
  return {
    assignments,
    students: students.map(({ ids, proof, ...student }) => ({ ...rowOf(student), ids, proof })),
  };
}

export function rowMaker(
  assignments: GradedAssignment[],
  grades: Grade[],
): (student: Student) => GradebookRow {
  const byKey = new Map(grades.map((grade) => [gradeKey(grade), grade]));
  return ({ id: userId, login, name }) => ({
    login,
    name,
    assignments: assignments.map(({ id: assignmentId, exercises }) => {
      const parts = exercises.map(({ slug: exercise, weight }) => {
        const cell = viewOf(byKey.get(gradeKey({ userId, assignmentId, exercise })));
        return { cell, mark: cell.mark, weight: cell.drawn ? weight : 0 };
      });
      return { mark: assignmentTotal(parts), exercises: parts.map(({ cell }) => cell) };
    }),
  });
}

function viewOf(grade: Partial<Grade> = {}): GradeView {
  const { mark = null, earned = null, override = null, comment = "", late, attempts = 0 } = grade;
  const {
    checks = null,
    hand = null,
    awaitsHand = false,
    unreleased = false,
    hasFeedback = false,
  } = grade;
  const { collected = false, drawn = true, held = false } = grade;
  const parts = { checks, hand, awaitsHand, unreleased, hasFeedback, collected, drawn, held };
  return { mark, earned, ...parts, override, comment, late: late ?? false, attempts };
}

import { type GradeChange, LabError } from "@shellyard/protocol";
import { markThatCounts } from "@shellyard/rules";
import { and, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { normalLogin } from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { lockAssignment } from "../assignments/changes.ts";
import { type Grade, listGrades } from "../grades/grades.ts";

interface Actor {
  courseId: string;
  actorId: string;
}
type Said = Pick<Grade, "override" | "comment">;

/** Sets a student's override, comment or both. A field that is left out stays as it is. */
export function changeGrade(db: Db, by: Actor, change: GradeChange): Promise<Said> {
  const { courseId } = by;
  const { assignmentId, exercise } = change;
  return db.transaction(async (tx) => {
    const { title } = await lockAssignment(tx, { ...by, assignmentId });
    const userId = await requireStudent(tx, courseId, change.student);
    const grades = await listGrades(tx, { courseId, assignmentId, userId });
    const before = grades.find((grade) => grade.exercise === exercise);
    if (!before) {
      throw new LabError("not_found", `"${title}" is a draft, or has no exercise "${exercise}".`);
    }

    const { override = before.override, comment = before.comment } = change;
    const what = describe(before, { override, comment });
    if (!what) return { override, comment };
    await tx
      .insert(gradeOverrides)
      .values({ userId, assignmentId, exercise, mark: override, comment })
      .onConflictDoUpdate({
        target: [gradeOverrides.userId, gradeOverrides.assignmentId, gradeOverrides.exercise],
        set: { mark: override, comment },
      });
    const reason = `"${title}", ${exercise}: ${what}`;
    const subject = { assignmentId: before.assignmentId, studentId: userId };
    await appendAudit(tx, { ...by, ...subject, kind: "staff", rule: "grade-changed", reason });
    return { override, comment };
  });
}

export function recordGradeExport(db: Db, by: Actor, reason: string): Promise<void> {
  return db.transaction((tx) =>
    appendAudit(tx, { ...by, kind: "staff", rule: "grades-exported", reason }),
  );
}

async function requireStudent(db: Db, courseId: string, login: string): Promise<string> {
  const [student] = await db
    .select({ id: users.id })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .where(
      and(
        eq(memberships.courseId, courseId),
        eq(memberships.role, "student"),
        eq(users.login, normalLogin(login)),
      ),
    );
  if (student) return student.id;
  throw new LabError("not_found", `"${login}" is not a student of this course.`);
}

function describe(before: Grade, { override, comment }: Said): string {
  const sentences: string[] = [];
  if (override !== before.override) {
    const how = override === null ? "back to the earned" : "by override to";
    const [from, to] = [
      auditedMark(before.mark),
      auditedMark(markThatCounts(before.earned, override)),
    ];
    sentences.push(`The mark went from ${from} ${how} ${to}.`);
  }
  if (comment !== before.comment) {
    sentences.push(comment ? `The comment is now "${comment}".` : "The comment was removed.");
  }
  return sentences.join(" ");
}

export function auditedMark(mark: number | null): string {
  return mark === null ? "none" : `${Number((mark * 100).toFixed(2))}%`;
}

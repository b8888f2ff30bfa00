import {
  type GradedAssignment,
  type Insight,
  type SectionFilter,
  verdict,
} from "@shellyard/protocol";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { listGradedAssignments, narrowTo } from "../../coursework/grades/graded-assignments.ts";
import { inSection } from "../../people/accounts/people-lists.ts";
import type { Db } from "../../postgres/connection.ts";
import { memberships } from "../../schema/courses.ts";
import { tallies } from "../../schema/grades.ts";
import { talliesOf } from "./section-tallies.ts";
import { updateTallies } from "./tallies.ts";

type Sum = Omit<typeof tallies.$inferSelect, "courseId">;

const COMMONEST = 10;

/** How a course, or one of its assignments, is going. Only for a section does it read the log. */
export async function readInsight(
  db: Db,
  courseId: string,
  assignmentId?: string,
  filter: SectionFilter = {},
): Promise<Insight> {
  const isStudent = and(
    eq(memberships.courseId, courseId),
    eq(memberships.role, "student"),
    inSection(filter, memberships.userId),
  );
  const ofSection = inSection(filter, sql`user_id`);
  const source = ofSection ? talliesOf(courseId, ofSection) : sql`${tallies}`;
  const [all, students, sums] = await Promise.all([
    listGradedAssignments(db, courseId, { practice: true }),
    db.$count(memberships, isStudent),
    updateTallies(db, courseId).then(() => readSums(db, source, courseId, assignmentId)),
  ]);
  const of = (measure: Sum["measure"]): Sum[] => sums.filter((sum) => sum.measure === measure);
  const byExercise = Map.groupBy([...of("progress"), ...of("commands")], placeOf);
  const exercises = narrowTo(all, assignmentId).flatMap((each) => describe(each, byExercise));
  const shown = new Set(exercises.map((each) => placeOf({ ...each, exercise: each.slug })));
  const practice = partsOf(byExercise.get(placeOf({ assignmentId: null, exercise: "" })));

  return {
    students,
    assignments: all.map(({ id, title }) => ({ id, title })),
    exercises,
    practiceCommands: { student: practice("student"), tutor: practice("tutor") },
    errors: of("errors")
      .slice(0, COMMONEST)
      .map(({ label, amount }) => ({ error: label, times: amount })),
    failedChecks: of("failed-checks")
      .filter((sum) => shown.has(placeOf(sum)))
      .slice(0, COMMONEST)
      .map(({ assignmentId, exercise, label, amount }) => ({
        assignmentId: String(assignmentId),
        slug: exercise,
        check: label,
        students: amount,
      })),
    decisions: of("decisions").map(({ label, part, amount }) => ({
      rule: label,
      decision: verdict.parse(part),
      times: amount,
    })),
    tokens: [...Map.groupBy(of("tokens"), ({ label }) => label)]
      .map(([day, parts]) => ({
        day,
        input: partsOf(parts)("input"),
        output: partsOf(parts)("output"),
      }))
      .sort((a, b) => b.day.localeCompare(a.day)),
  };
}

/** The largest first. What is not counted by exercise is added up over the assignments. */
async function readSums(
  db: Db,
  source: SQL,
  courseId: string,
  assignmentId: string | undefined,
): Promise<Sum[]> {
  const sums = await db.execute<Sum>(sql`
    select case when exercise <> '' then assignment_id end as "assignmentId",
      exercise, measure, label, part, round(sum(amount))::float8 as amount
    from ${source} counted
    where course_id = ${courseId} and ${assignmentId ? sql`assignment_id = ${assignmentId}` : sql`true`}
    group by 1, 2, 3, 4, 5 order by 6 desc, label`);
  return [...sums];
}

function describe(
  { id: assignmentId, exercises }: GradedAssignment,
  byExercise: Map<string, Sum[]>,
): Insight["exercises"] {
  return exercises.map(({ slug, title }) => {
    const part = partsOf(byExercise.get(placeOf({ assignmentId, exercise: slug })));
    const quartiles = { lower: part("lower"), median: part("median"), upper: part("upper") };
    return {
      assignmentId,
      slug,
      title,
      started: part("started"),
      solved: part("solved"),
      secondsToSolve: part("solved") > 0 ? quartiles : null,
      hints: part("hints"),
      studentsWithHints: part("hinted"),
      commands: { student: part("student"), tutor: part("tutor") },
    };
  });
}

function placeOf({ assignmentId, exercise }: Pick<Sum, "assignmentId" | "exercise">): string {
  return `${assignmentId} ${exercise}`;
}

function partsOf(sums: Sum[] = []): (part: string) => number {
  return (part) => sums.find((sum) => sum.part === part)?.amount ?? 0;
}

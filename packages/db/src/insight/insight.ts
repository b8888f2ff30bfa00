import { type GradedAssignment, type Insight, verdict } from "@shellyard/protocol";
import { and, asc, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { listGradedAssignments, narrowTo } from "../grades/graded-assignments.ts";
import { when } from "../lists.ts";
import { memberships } from "../schema/courses.ts";
import { tallies } from "../schema/grades.ts";
import { updateTallies } from "./tallies.ts";

type Sum = Omit<typeof tallies.$inferSelect, "courseId">;

const COMMONEST = 10;

/** How a course, or one of its assignments, is going. It reads the tallies, and never the log. */
export async function readInsight(
  db: Db,
  courseId: string,
  assignmentId?: string,
): Promise<Insight> {
  const isStudent = and(eq(memberships.courseId, courseId), eq(memberships.role, "student"));
  const [all, students, sums] = await Promise.all([
    listGradedAssignments(db, courseId, { practice: true }),
    db.$count(memberships, isStudent),
    updateTallies(db, courseId).then(() => readSums(db, courseId, assignmentId)),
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
function readSums(db: Db, courseId: string, assignmentId: string | undefined): Promise<Sum[]> {
  const { exercise, measure, label, part } = tallies;
  const assignment = sql<
    string | null
  >`case when ${exercise} <> '' then ${tallies.assignmentId} end`;
  const amount = sql`sum(${tallies.amount})`.mapWith(Number);
  return db
    .select({ assignmentId: assignment, exercise, measure, label, part, amount })
    .from(tallies)
    .where(
      and(
        eq(tallies.courseId, courseId),
        when(assignmentId, (id) => eq(tallies.assignmentId, id)),
      ),
    )
    .groupBy(assignment, exercise, measure, label, part)
    .orderBy(desc(amount), asc(label));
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

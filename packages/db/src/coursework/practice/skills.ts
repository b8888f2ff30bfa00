import type { AssignmentView, ShownSkills, SkillsView } from "@shellyard/protocol";
import {
  type Pass,
  reviewNext,
  standingOfSkills,
  wasHelped,
  whyNoPractice,
} from "@shellyard/rules";
import { and, asc, desc, eq, type SQL } from "drizzle-orm";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { attempts } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { practices } from "../../schema/practice.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { listAssignments } from "../assignments/list.ts";

/** What a student has shown in a course, from the results that they may see. */
export async function readSkills(db: Db, { courseId, userId }: Student): Promise<SkillsView> {
  const theirs = and(eq(workspaces.courseId, courseId), eq(workspaces.userId, userId));
  const [assignments, versions, marked, practised] = await Promise.all([
    listAssignments(db, { courseId, userId, role: "student" }),
    newestProven(db, courseId),
    firstPasses(db, theirs),
    db
      .select({
        exercise: workspaces.exercise,
        at: practices.passedAt,
        helped: practices.helped,
        solved: practices.solved,
      })
      .from(practices)
      .innerJoin(workspaces, eq(workspaces.id, practices.workspaceId))
      .where(theirs),
  ]);
  const visible = [
    ...marked
      .filter((pass) => isVisible(assignments, pass))
      .map((pass) => ({ ...pass, helped: wasHelped(pass) })),
    ...practised,
  ];
  const passes = versions.flatMap(({ slug, title, skills, weight }) => {
    // A marked exercise that names no skill stands for one itself. A lesson does not.
    const taught = skills.length === 0 && weight > 0 ? [title] : skills;
    return visible.flatMap(({ exercise, at, helped }) =>
      exercise === slug && at ? { exercise: slug, title, skills: taught, at, helped } : [],
    );
  });
  const practisable = versions
    .filter(({ slug, earlierSteps }) => !whyNoPractice(assignments, slug, earlierSteps))
    .map(({ slug }) => slug);
  const shown = standingOfSkills(passes);
  const open = shown.filter(({ exercise }) => practisable.includes(exercise));
  return {
    shown: shown.map(view),
    review: reviewNext(open, new Date()).map(view),
    practisable,
    unfinished: practisable.filter((slug) =>
      practised.some(({ exercise, solved }) => exercise === slug && !solved),
    ),
  };
}

function view({ at, ...pass }: Pass & { title: string }): ShownSkills {
  return { ...pass, at: at.toISOString() };
}

function isVisible(
  assignments: AssignmentView[],
  { assignmentId, exercise }: { assignmentId: string | null; exercise: string | null },
): boolean {
  const assignment = assignments.find(({ id }) => id === assignmentId);
  if (!assignment || assignment.resultsHeld) return false;
  return assignment.exercises.some(({ slug, passed }) => slug === exercise && passed);
}

function newestProven(db: Db, courseId: string) {
  const { slug, title, skills, weight, earlierSteps, number, proven } = exerciseVersions;
  return db
    .selectDistinctOn([slug], { slug, title, skills, weight, earlierSteps })
    .from(exerciseVersions)
    .where(and(eq(exerciseVersions.courseId, courseId), eq(proven, true)))
    .orderBy(slug, desc(number));
}

/** Only the first in each workspace, since checking solved work again shows nothing new. */
function firstPasses(db: Db, among: SQL | undefined) {
  return db
    .selectDistinctOn([attempts.workspaceId], {
      assignmentId: workspaces.assignmentId,
      exercise: workspaces.exercise,
      at: attempts.at,
      hintsUsed: attempts.hintsUsed,
      tutorMessages: attempts.tutorMessages,
    })
    .from(attempts)
    .innerJoin(workspaces, eq(workspaces.id, attempts.workspaceId))
    .where(and(among, eq(attempts.passed, true)))
    .orderBy(attempts.workspaceId, asc(attempts.number));
}

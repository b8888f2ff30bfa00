import type { AssignmentChange, AssignmentEffects, ExtensionView } from "@shellyard/protocol";
import type { Db } from "../../postgres/connection.ts";
import { runAndRollBack } from "../../postgres/dry-run.ts";
import { readWholeGradebook } from "../grades/gradebook.ts";
import { type AssignmentActor, applyChange, lockAssignment } from "./changes.ts";
import { listExtensions } from "./extensions.ts";

type MarksAndExtensions = Awaited<ReturnType<typeof readWholeGradebook>> & {
  extensions: ExtensionView[];
};

/**
 * What a change would do to students. It is made and then undone, so it is refused as the real one
 * would be. `prepare` runs first, and is undone too.
 */
export function previewChange(
  db: Db,
  by: AssignmentActor,
  change: AssignmentChange,
  prepare: (tx: Db) => Promise<void>,
): Promise<AssignmentEffects> {
  return runAndRollBack(db, async (tx) => {
    const readMarks = async (): Promise<MarksAndExtensions> => ({
      ...(await readWholeGradebook(tx, by.courseId, by.assignmentId)),
      extensions: await listExtensions(tx, by.assignmentId),
    });
    const assignment = await lockAssignment(tx, by);
    await prepare(tx);
    const before = await readMarks();
    await applyChange(tx, assignment, change);
    return effectsBetween(before, await readMarks());
  });
}

function effectsBetween(before: MarksAndExtensions, after: MarksAndExtensions): AssignmentEffects {
  const kept = new Set(after.assignments[0]?.exercises.map(({ slug }) => slug));
  const dropped = (before.assignments[0]?.exercises ?? []).flatMap(({ slug, title }, part) => {
    const marked = before.students.filter(
      ({ assignments }) => typeof assignments[0]?.exercises[part]?.mark === "number",
    );
    return kept.has(slug) || marked.length === 0 ? [] : { title, marks: marked.length };
  });

  const totalsAfter = new Map(after.students.map((row) => [row.login, row.assignments[0]?.mark]));
  const totals = before.students
    .map(({ login, name, assignments }) => ({
      student: login,
      name,
      before: assignments[0]?.mark ?? null,
      after: totalsAfter.get(login) ?? null,
    }))
    .filter((total) => differ(total.before, total.after));

  const wasInForce = new Set(before.extensions.filter(isInForce).map(({ student }) => student));
  const extensionsOvertaken = after.extensions
    .filter((extension) => wasInForce.has(extension.student) && !isInForce(extension))
    .map(({ student, name }) => ({ student, name }));
  return { dropped, totals, extensionsOvertaken };
}

/** Adding the same marks in another order can differ in the last digit. */
function differ(a: number | null, b: number | null): boolean {
  return a === null || b === null ? a !== b : Math.abs(a - b) > 1e-9;
}

function isInForce({ dueAt, grantedUntil }: ExtensionView): boolean {
  return dueAt === grantedUntil;
}

import { assignmentsOf, type InCourse, openCourse } from "../api/course.ts";
import { pick } from "../api/pick.ts";
import { printAssignments } from "./assignments.ts";
import type { DraftFlags } from "./command.ts";

export function shiftDrafts(given: string[], flags: DraftFlags & { days: number }): Promise<void> {
  return changeDrafts(given, flags, ({ routes, param }, assignmentIds) =>
    routes.assignments.shift.$post({ param, json: { assignmentIds, days: flags.days } }),
  );
}

export function publishDrafts(given: string[], flags: DraftFlags): Promise<void> {
  return changeDrafts(given, flags, ({ routes, param }, assignmentIds) =>
    routes.assignments.publish.$post({ param, json: { assignmentIds } }),
  );
}

/** Changes the drafts that are named, or all of them, and lists them as they then are. */
async function changeDrafts(
  given: string[],
  flags: DraftFlags,
  change: (inCourse: InCourse, ids: string[]) => Promise<unknown>,
): Promise<void> {
  if (Boolean(flags.all) === given.length > 0) throw new Error("Name the drafts, or give --all.");
  const inCourse = await openCourse(flags);
  const drafts = (await assignmentsOf(inCourse)).filter(({ opensAt }) => !opensAt);
  if (drafts.length === 0) throw new Error("This course has no drafts.");
  const chosen = flags.all ? drafts : given.map((words) => pick("draft", drafts, words));
  const ids = chosen.map(({ id }) => id);
  await change(inCourse, ids);
  const changed = (await assignmentsOf(inCourse)).filter(({ id }) => ids.includes(id));
  printAssignments(flags, changed, inCourse.course);
}

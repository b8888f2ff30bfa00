import { isDeepStrictEqual } from "node:util";
import {
  type AssignmentActor,
  changeAssignment,
  changeAssignmentGuardrails,
  createAssignment,
  type Db,
  listStoredAssignments,
  listWorkedExercises,
  orderAssignments,
  readableSecret,
  type StoredAssignment,
  setAssignmentKey,
} from "@shellyard/db";
import type { AssignmentEntry, CourseFile, Placed } from "@shellyard/exercises/format";
import {
  type AssignmentChange,
  assignmentChange,
  assignmentGuardrails,
  type ExerciseSummary,
} from "@shellyard/protocol";
import { matchAssignments } from "@shellyard/rules";
import { adoptShipped } from "../../../shared/coursework/library.ts";
import { requireEnforceable } from "../../guardrails/entries.ts";
import { NAMES } from "../contents/shared-values.ts";
import {
  fieldsOf,
  labTerms,
  shown,
  statedTerms,
  type Terms,
  USUAL_TERMS,
} from "../contents/values.ts";
import { type Push, tryChange } from "./context.ts";
import { noSuchExercise } from "./course.ts";
import { changeOf, fieldsToPush, recordPushed } from "./decide.ts";

type Entry = Placed<AssignmentEntry>;
type Library = ReadonlyMap<string, ExerciseSummary>;

/** Sets and changes the assignments that the file names. None is ever deleted. */
export async function pushAssignments(
  push: Push,
  file: CourseFile,
  library: Library,
): Promise<void> {
  const { tx, course, shared, report, overwrite } = push;
  const stored = await listStoredAssignments(tx, course.id);
  const matches = matchAssignments(file.assignments, file.assignmentIds, stored);
  for (const entry of file.assignments) {
    const match = matches.get(entry.id);
    if (match) await change(push, entry, match, library);
    else if (overwrite || !shared.has(NAMES.entry(entry.id))) await create(push, entry, library);
    else {
      const advice = "Pull to take it out of the file, or push with --overwrite to set it again.";
      report.notes.push(entry.at([], `"${entry.title}" was deleted in the lab. ${advice}`));
    }
  }

  const after = await listStoredAssignments(tx, course.id);
  await pushOrder(push, file.assignmentIds, after);
  if (file.mistakes.length > 0) return;
  for (const { key, title } of after) {
    if (key === null || file.assignmentIds.includes(key)) continue;
    const words = `"${title}" is not in the file. It stays in the lab, with its marks and work.`;
    report.notes.push(file.at(["assignments"], words));
  }
  const named = new Set(file.assignmentIds.map(NAMES.entry));
  shared.forget((name) => name.startsWith(NAMES.entry("")) && !named.has(name));
}

async function create(push: Push, entry: Entry, library: Library): Promise<void> {
  const { by, course, shared, report } = push;
  if (!canAssign(push, entry, entry.exercises, library)) return;
  // If an earlier assignment is pending, so is this one, to keep the file's order.
  if (report.pending.assignments.length > 0) {
    report.pending.assignments.push(entry.id);
    return;
  }
  const stated = statedTerms(entry, course.timeZone);
  const fields = fieldsOf({ stated, usual: USUAL_TERMS, lab: USUAL_TERMS });
  const terms = changeOf(fields);
  const at = (cause: string) => entry.at([], cause);
  await tryChange(push, at, async (tx) => {
    const { exercises } = entry;
    await adoptShipped(tx, course.id, exercises);
    const assignmentId = await createAssignment(tx, by, { ...requestFor(terms), exercises });
    await setAssignmentKey(tx, assignmentId, entry.id);
    await changeGuardrails(tx, { ...by, assignmentId }, terms);
    shared.pushed(NAMES.entry(entry.id), true);
    recordPushed(push, NAMES.terms(assignmentId), fields);
    const details = fields
      .filter(({ isStated }) => isStated)
      .map(({ name, folder }) => `${name}: ${shown(folder, course.timeZone)}`);
    if (!entry.opens) details.push('a draft, since it has no "opens"');
    report.changes.push({ kind: "assignment", name: entry.id, outcome: "new", details });
  });
}

async function change(
  push: Push,
  entry: Entry,
  stored: StoredAssignment,
  library: Library,
): Promise<void> {
  const { course, shared, report } = push;
  const by = { ...push.by, assignmentId: stored.id };
  const group = NAMES.terms(stored.id);
  if (stored.key !== entry.id) await setAssignmentKey(push.tx, stored.id, entry.id);
  shared.pushed(NAMES.entry(entry.id), true);

  const stated = statedTerms(entry, course.timeZone);
  const compared = { stated, usual: USUAL_TERMS, lab: labTerms(stored) };
  const fields = fieldsToPush(push, group, compared, entry);
  if (fields.length === 0) return;
  const terms = changeOf(fields);
  const { exercises = stored.exercises } = terms;
  if (!canAssign(push, entry, exercises, library)) return;
  if (await dropsWork(push, entry, stored, exercises)) return;
  const at = (cause: string) => entry.at([], cause);
  await tryChange(push, at, async (tx) => {
    await adoptShipped(tx, course.id, exercises);
    await changeAssignment(tx, by, requestFor(terms));
    await changeGuardrails(tx, by, terms);
    const details = recordPushed(push, group, fields);
    report.changes.push({ kind: "assignment", name: entry.id, outcome: "changed", details });
  });
}

/** False for an exercise that the course lacks, or that must first be verified. */
function canAssign({ report }: Push, entry: Entry, slugs: string[], library: Library): boolean {
  const missing = slugs.filter((slug) => !library.has(slug));
  for (const slug of missing) {
    const path = ["exercises", entry.exercises.indexOf(slug)];
    report.mistakes.push(entry.at(path, noSuchExercise(slug)));
  }
  if (missing.length > 0) return false;
  const awaited = slugs.filter((slug) => {
    const exercise = library.get(slug);
    return exercise?.state === "verifying" && !exercise.assignable;
  });
  if (awaited.length === 0) return true;
  const { pending } = report;
  pending.assignments.push(entry.id);
  pending.exercises = [...new Set([...pending.exercises, ...awaited])];
  return false;
}

/** An exercise that leaves an assignment takes its marks out of the totals, so a push refuses. */
async function dropsWork(
  { tx, report }: Push,
  entry: Entry,
  stored: StoredAssignment,
  exercises: string[],
): Promise<boolean> {
  const leaving = stored.exercises.filter((slug) => !exercises.includes(slug));
  if (leaving.length === 0) return false;
  const worked = await listWorkedExercises(tx, stored);
  const dropped = leaving.filter((slug) => worked.includes(slug));
  for (const slug of dropped) {
    const fault = `Students have work or marks on "${slug}", so "${stored.title}" stays as it was.`;
    const advice = "Put that name back, or take the exercise out on the assignment's page.";
    report.mistakes.push(entry.at(["exercises"], `${fault} ${advice}`));
  }
  return dropped.length > 0;
}

function requestFor({ opens, due, tutor, accessCode, ...rest }: Partial<Terms>): AssignmentChange {
  return {
    ...assignmentChange.strip().parse(rest),
    ...(opens !== undefined && { opensAt: opens?.toISOString() ?? null }),
    ...(due !== undefined && { dueAt: due?.toISOString() ?? null }),
    ...(tutor !== undefined && { tutorMode: tutor }),
    ...(accessCode !== undefined && { accessCode: accessCode ? readableSecret(2) : null }),
  };
}

async function changeGuardrails(tx: Db, by: AssignmentActor, terms: Partial<Terms>): Promise<void> {
  const guardrails = assignmentGuardrails.partial().parse(terms);
  requireEnforceable(guardrails, {});
  await changeAssignmentGuardrails(tx, by, guardrails);
}

/** The file's assignments take each other's places, and the others stay where they are. */
async function pushOrder(push: Push, keys: string[], stored: StoredAssignment[]): Promise<void> {
  const rank = ({ key }: StoredAssignment): number => (key === null ? -1 : keys.indexOf(key));
  const named = stored.filter((it) => rank(it) >= 0).sort((a, b) => rank(a) - rank(b));
  const ordered = stored.map((it) => (rank(it) < 0 ? it : (named.shift() ?? it)));
  if (isDeepStrictEqual(ordered, stored)) return;
  const ids = ordered.map(({ id }) => id);
  await orderAssignments(push.tx, push.by, ids);
  const name = "order of assignments";
  push.report.changes.push({ kind: "course", name, outcome: "changed", details: [] });
}

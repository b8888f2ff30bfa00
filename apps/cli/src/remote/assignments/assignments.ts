import {
  type AssignmentChange,
  type AssignmentView,
  type CourseView,
  describeEffects,
} from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { assignmentsOf, openCourse } from "../api/course.ts";
import { pick } from "../api/pick.ts";
import { type CourseFlags, noneAsNull, requireChange, type YesFlag } from "../shared/flags.ts";
import { requireConsent } from "../terminal/consent.ts";
import { printResult, remark, showTime } from "../terminal/output.ts";
import { type Column, printList } from "../terminal/table.ts";
import type { SetFlags, TermsFlags } from "./command.ts";

export async function listAssignments(flags: CourseFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  printAssignments(flags, await assignmentsOf(inCourse), inCourse.course);
}

export function printAssignments(
  flags: CourseFlags,
  rows: AssignmentView[],
  { role, timeZone }: CourseView,
): void {
  const opens = ({ opensAt, plannedOpensAt }: AssignmentView): string =>
    showTime(opensAt, timeZone) ||
    (plannedOpensAt ? `draft, for ${showTime(plannedOpensAt, timeZone)}` : "draft");
  const standing: Column<AssignmentView> =
    role === "student" ? ["SOLVED", solved] : ["OPENS", opens];
  printList(flags, rows, {
    empty: "No assignments.",
    columns: [
      ["TITLE", ({ title }) => title],
      standing,
      [`DUE (${timeZone})`, ({ dueAt }) => showTime(dueAt, timeZone)],
      ["EXERCISES", ({ exercises }) => exercises.map(({ slug }) => slug).join(" ")],
    ],
  });
}

function solved({ exercises, resultsHeld, sitting }: AssignmentView): string {
  if (sitting?.state === "waiting") return "not started";
  if (resultsHeld) return "held";
  return `${exercises.filter(({ passed }) => passed).length} of ${exercises.length}`;
}

export async function listExercises(flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  printList(flags, (await read(routes.exercises.$get({ param }))).items, {
    empty: "No exercises.",
    columns: [
      ["NAME", ({ slug }) => slug],
      ["STATE", ({ state }) => state],
      ["UNIT", ({ unit }) => unit],
      ["TITLE", ({ title }) => title],
    ],
  });
}

export async function createAssignment(flags: TermsFlags): Promise<void> {
  const { routes, param, course } = await openCourse(flags);
  const made = await read(routes.assignments.$post({ param, json: termsOf(flags) }));
  printResult(flags, made, `Created ${describe(made, course)}`);
}

export async function changeAssignment(given: string, flags: SetFlags): Promise<void> {
  const json = requireChange(termsOf(flags));
  const { routes, param, course } = await openAssignment(given, flags);
  const effects = await read(routes.preview.$post({ param, json }));
  const warning = describeEffects(effects).join(" ");
  if (flags.dryRun)
    return printResult(flags, effects, warning || "No student's total would change.");
  // The change can be reversed without losing marks, so a script is warned and not stopped.
  if (warning && (flags.yes || !process.stdin.isTTY)) remark(warning);
  else if (warning) await requireConsent(flags, warning);
  const changed = await read(routes.$patch({ param, json }));
  printResult(flags, changed, `Changed ${describe(changed, course)}`);
}

export async function extend(
  given: string,
  { student, due }: { student: string; due: string },
  flags: CourseFlags,
): Promise<void> {
  const { routes, param, title } = await openAssignment(given, flags);
  const json = { student, dueAt: noneAsNull(due) };
  await routes.extensions.$post({ param, json });
  const until = json.dueAt ? `until ${json.dueAt}` : "no extension";
  printResult(flags, json, `${student} has ${until} for "${title}".`);
}

export async function deleteAssignment(given: string, flags: CourseFlags & YesFlag): Promise<void> {
  const { routes, param, title } = await openAssignment(given, flags, { exact: true });
  await requireConsent(flags, `This deletes "${title}", with any work begun on it.`);
  await routes.$delete({ param });
  printResult(flags, { id: param.assignmentId, title }, `Deleted "${title}".`);
}

export async function openAssignment(given: string, flags: CourseFlags, how?: { exact: boolean }) {
  const inCourse = await openCourse(flags);
  const { id, title } = pick("assignment", await assignmentsOf(inCourse), given, how);
  const { course, routes, param } = inCourse;
  const own = routes.assignments[":assignmentId"];
  return { inCourse, course, title, routes: own, param: { ...param, assignmentId: id } };
}

function termsOf(flags: TermsFlags): AssignmentChange {
  return {
    title: flags.title,
    exercises: flags.exercises,
    opensAt: noneAsNull(flags.opens),
    dueAt: noneAsNull(flags.due),
    latePercent: flags.latePercent,
    lateDays: noneAsNull(flags.lateDays),
    tutorMode: flags.mode,
    exam: flags.exam,
    minutes: noneAsNull(flags.minutes),
    maxAttempts: noneAsNull(flags.attempts),
    accessCode: noneAsNull(flags.code),
    draw: noneAsNull(flags.draw),
    resultsHeld: flags.holdResults,
  };
}

function describe({ id, title, opensAt, dueAt }: AssignmentView, { timeZone }: CourseView): string {
  const opens = opensAt ? `Opens ${showTime(opensAt, timeZone)}` : "A draft";
  const due = dueAt ? `due ${showTime(dueAt, timeZone)}` : "never due";
  return `"${title}" (${id}). ${opens}, ${due} (${timeZone}).`;
}

import {
  type AssignmentView,
  type CourseView,
  isTimed,
  type SectionFilter,
  type SectionView,
  type SessionView,
  warningsBeforeStart,
} from "@shellyard/protocol";
import type { CourseFlags, SectionFlag, WorkspaceFlags } from "../shared/flags.ts";
import { requireConsent } from "../terminal/consent.ts";
import { remark } from "../terminal/output.ts";
import { currentLab, type Lab, read } from "./client.ts";
import { listing, pick } from "./pick.ts";

export const SESSION_ENDED = "The session has ended. The next one will have its files.";

/** The course that a command works on, and its routes. */
export interface InCourse {
  lab: Lab;
  course: CourseView;
  routes: Lab["api"]["courses"][":id"];
  param: { id: string };
}

export async function openCourse(flags: CourseFlags): Promise<InCourse> {
  const lab = await currentLab();
  const { courses } = await read(lab.api.me.$get());
  // An empty flag is a script's unset variable, and must not fall back on another course.
  const given = flags.course ?? (process.env.SHELLYARD_COURSE || undefined);
  const course = given === undefined ? onlyCourse(courses) : pick("course", courses, given);
  return { lab, course, routes: lab.api.courses[":id"], param: { id: course.id } };
}

function onlyCourse(courses: CourseView[]): CourseView {
  const [course, another] = courses.filter(({ archived }) => !archived);
  if (course && !another) return course;
  if (courses.length > 0) throw new Error(`Choose a course with --course:${listing(courses)}`);
  throw new Error("You are in no course. Join one with `shellyard courses join CODE`.");
}

export async function assignmentsOf({ routes, param }: InCourse): Promise<AssignmentView[]> {
  return (await read(routes.assignments.$get({ param }))).items;
}

/** The id of the assignment that a flag names, if it was given. */
export async function assignmentIdOf(
  inCourse: InCourse,
  given: string | undefined,
): Promise<string | undefined> {
  return given === undefined ? given : pick("assignment", await assignmentsOf(inCourse), given).id;
}

export async function sectionsOf({
  routes,
  param,
}: InCourse): Promise<(SectionView & { title: string })[]> {
  const { items } = await read(routes.sections.$get({ param }));
  return items.map((section) => ({ ...section, title: section.name }));
}

/** The filter that `--section` asks for. */
export async function sectionFilterOf(
  inCourse: InCourse,
  { section }: SectionFlag,
): Promise<SectionFilter> {
  if (section === undefined) return {};
  return { sectionId: pick("section", await sectionsOf(inCourse), section).id };
}

/** The session that the browser would open too, on the workspace that the flags choose. */
export async function openSession(
  flags: WorkspaceFlags,
): Promise<{ lab: Lab; session: SessionView; title: string }> {
  const inCourse = await openCourse(flags);
  const { lab, course } = inCourse;
  const { assignment: given, exercise, code: accessCode } = flags;
  const assignment =
    given === undefined ? given : pick("assignment", await assignmentsOf(inCourse), given);
  if (assignment) await warnOfStart(assignment);
  const json = { courseId: course.id, assignmentId: assignment?.id, exercise, accessCode };
  const session = await read(lab.api.sessions.$post({ json }));
  return { lab, session, title: `${course.title}, ${session.exercise ?? "free practice"}` };
}

/** A first session starts a clock. Someone at a keyboard is asked first, and a script is told. */
async function warnOfStart(assignment: AssignmentView): Promise<void> {
  if (assignment.sitting?.state !== "waiting" || !isTimed(assignment)) return;
  const warning = [...warningsBeforeStart(assignment), "`lab time` shows the time left."].join(
    "\n",
  );
  if (process.stdin.isTTY) await requireConsent({}, warning);
  else remark(warning);
}

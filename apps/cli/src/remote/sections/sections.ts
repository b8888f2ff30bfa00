import { describeEffects as describeChange } from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { openCourse, sectionsOf } from "../api/course.ts";
import { pick } from "../api/pick.ts";
import { openAssignment } from "../assignments/assignments.ts";
import { type CourseFlags, noneAsNull, requireChange, type YesFlag } from "../shared/flags.ts";
import { requireConsent } from "../terminal/consent.ts";
import { printResult, showTime } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { DatesFlags, MoveFlags } from "./command.ts";
import { describeEffects, describeMarks } from "./effects.ts";

export async function listSections(flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  printList(flags, (await read(routes.sections.$get({ param }))).items, {
    empty: "No sections.",
    columns: [
      ["NAME", ({ name }) => name],
      ["STUDENTS", ({ students }) => students.length],
      ["STAFF", ({ staff }) => staff.join(", ")],
      ["IN THE ROSTER AS", ({ rosterName }) => rosterName],
    ],
  });
}

export async function addSection(name: string, flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  const section = await read(routes.sections.$post({ param, json: { name } }));
  printResult(flags, section, `Added the section "${section.name}".`);
}

export async function renameSection(
  given: string,
  name: string,
  flags: CourseFlags,
): Promise<void> {
  const { route, param, section } = await openSection(given, flags);
  await route.$patch({ param, json: { name } });
  printResult(flags, { id: section.id, name }, `"${section.name}" is now "${name}".`);
}

export async function movePeople(logins: string[], flags: MoveFlags): Promise<void> {
  const { from, to } = requireChange({ from: flags.from, to: flags.to });
  const inCourse = await openCourse(flags);
  const { routes, param } = inCourse;
  const all = await sectionsOf(inCourse);
  const ids = (given?: string): string[] =>
    given === undefined ? [] : [pick("section", all, given).id];
  const json = { moves: logins.map((login) => ({ login, leave: ids(from), join: ids(to) })) };
  const send = (dryRun: boolean) =>
    read(routes.sections.moves.$post({ param, query: { dryRun: String(dryRun) }, json }));
  const foreseen = await send(true);
  if (foreseen.marks.length > 0) await requireConsent(flags, describeMarks(foreseen));
  const effects = await send(false);
  printResult(
    flags,
    effects,
    effects.moved.length > 0 ? describeEffects(effects) : "Nobody had to move.",
  );
}

export async function deleteSection(given: string, flags: CourseFlags & YesFlag): Promise<void> {
  const { route, param, section } = await openSection(given, flags, { exact: true });
  const send = (dryRun: boolean) =>
    read(route.$delete({ param, query: { dryRun: String(dryRun) } }));
  await requireConsent(
    flags,
    `This deletes "${section.name}" and its dates. ${describeMarks(await send(true))}`,
  );
  const effects = await send(false);
  printResult(
    flags,
    effects,
    `Deleted "${section.name}". All work is kept. ${describeMarks(effects)}`,
  );
}

export async function setDates(
  given: string,
  assignment: string,
  flags: DatesFlags,
): Promise<void> {
  const { routes, param, title, course, inCourse } = await openAssignment(assignment, flags);
  const { id: sectionId, name } = pick("section", await sectionsOf(inCourse), given);
  const isOwn = (times: { sectionId: string }): boolean => times.sectionId === sectionId;
  let { sectionTimes } = await read(routes.$get({ param }));
  if (flags.opens ?? flags.due) {
    const had = sectionTimes.find(isOwn);
    const own = {
      sectionId,
      opensAt: noneAsNull(flags.opens ?? had?.opensAt),
      dueAt: noneAsNull(flags.due ?? had?.dueAt),
    };
    const json = { sectionTimes: [...sectionTimes.filter((times) => !isOwn(times)), own] };
    const effects = describeChange(await read(routes.preview.$post({ param, json })));
    if (effects.length > 0) await requireConsent(flags, effects.join(" "));
    ({ sectionTimes } = await read(routes.$patch({ param, json })));
  }
  const { opensAt = null, dueAt = null } = sectionTimes.find(isOwn) ?? {};
  const time = (at: string | null): string => showTime(at, course.timeZone) || "with the class";
  const words = `For "${name}", "${title}" opens ${time(opensAt)} and is due ${time(dueAt)}.`;
  printResult(flags, { sectionId, opensAt, dueAt }, words);
}

async function openSection(given: string, flags: CourseFlags, how?: { exact: boolean }) {
  const inCourse = await openCourse(flags);
  const section = pick("section", await sectionsOf(inCourse), given, how);
  const param = { ...inCourse.param, sectionId: section.id };
  return { route: inCourse.routes.sections[":sectionId"], param, section };
}

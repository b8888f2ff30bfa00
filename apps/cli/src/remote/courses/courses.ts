import type { CourseView } from "@shellyard/protocol";
import { currentLab, read } from "../api/client.ts";
import { openCourse } from "../api/course.ts";
import {
  type CourseFlags,
  type JsonFlag,
  noneAsNull,
  requireChange,
  type YesFlag,
} from "../shared/flags.ts";
import { requireConsent } from "../terminal/consent.ts";
import { printResult } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { SettingsFlags } from "./command.ts";

export async function listCourses(flags: JsonFlag): Promise<void> {
  const { api } = await currentLab();
  printList(flags, (await read(api.me.$get())).courses, {
    empty: "You are in no course.",
    columns: [
      ["TITLE", ({ title, archived }) => (archived ? `${title} (archived)` : title)],
      ["ROLE", ({ role }) => role],
      ["ID", ({ id }) => id],
    ],
  });
}

export async function joinCourse(code: string, flags: JsonFlag): Promise<void> {
  const { api } = await currentLab();
  report(flags, "Joined", await read(api.join.$post({ json: { code } })));
}

export async function createCourse(title: string, flags: SettingsFlags): Promise<void> {
  const { api } = await currentLab();
  const { timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone } = flags;
  report(flags, "Created", await read(api.courses.$post({ json: { title, timeZone } })));
}

export async function copyCourse(title: string, flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  report(flags, "Created", await read(routes.copy.$post({ param, json: { title } })));
}

export async function changeCourse(flags: SettingsFlags): Promise<void> {
  const { title, timeZone, mode: tutorMode, hintsWhileOpen } = flags;
  const json = requireChange({
    title,
    timeZone,
    tutorMode,
    hintsWhileOpen,
    dailyMessages: noneAsNull(flags.dailyMessages),
  });
  const { routes, param } = await openCourse(flags);
  report(flags, "Changed", await read(routes.$patch({ param, json })));
}

export async function setArchived(archived: boolean, flags: CourseFlags & YesFlag): Promise<void> {
  const { routes, param, course } = await openCourse(flags);
  if (archived) await requireConsent(flags, `This ends every sandbox of "${course.title}".`);
  const changed = await read(routes.archived.$put({ param, json: { archived } }));
  report(flags, archived ? "Archived" : "Reopened", changed);
}

export async function deleteCourse(flags: CourseFlags & YesFlag): Promise<void> {
  const { routes, param, course } = await openCourse(flags);
  await requireConsent(
    flags,
    `This deletes "${course.title}", with its exercises and assignments.`,
  );
  await routes.$delete({ param });
  report(flags, "Deleted", course);
}

function report(flags: JsonFlag, deed: string, course: CourseView): void {
  printResult(flags, course, `${deed} "${course.title}" (${course.id}).`);
}

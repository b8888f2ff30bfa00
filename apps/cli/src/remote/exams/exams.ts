import {
  type ExtraTimeRequest,
  plural,
  type StudentSitting,
  showTimeLeft,
  type TimeBackRequest,
} from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { sectionFilterOf } from "../api/course.ts";
import { openAssignment } from "../assignments/assignments.ts";
import type { CourseFlags, SectionFlag, YesFlag } from "../shared/flags.ts";
import { requireConsent } from "../terminal/consent.ts";
import { printResult, showTime } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";

export async function listSittings(given: string, flags: CourseFlags & SectionFlag): Promise<void> {
  const { routes, param, course, inCourse } = await openAssignment(given, flags);
  const query = await sectionFilterOf(inCourse, flags);
  printList(flags, (await read(routes.sittings.$get({ param, query }))).items, {
    empty: "No students.",
    columns: [
      ["LOGIN", ({ student }) => student],
      ["NAME", ({ name }) => name],
      [`STARTED (${course.timeZone})`, ({ startedAt }) => showTime(startedAt, course.timeZone)],
      ["TIME LEFT", timeLeft],
      ["EXTRA", ({ extraMinutes }) => (extraMinutes > 0 ? `${extraMinutes} min` : "")],
    ],
  });
}

function timeLeft({ state, startedAt, handedIn, secondsLeft }: StudentSitting): string {
  if (!startedAt) return "not started";
  if (state === "over") return handedIn ? "handed in" : "time up";
  return secondsLeft === null ? "no limit" : showTimeLeft(secondsLeft);
}

export async function setExtraTime(
  given: string,
  json: ExtraTimeRequest,
  flags: CourseFlags,
): Promise<void> {
  const { routes, param, title } = await openAssignment(given, flags);
  await routes["extra-time"].$put({ param, json });
  printResult(
    flags,
    json,
    `${json.student} has ${plural(json.minutes, "minute")} of extra time in "${title}".`,
  );
}

export async function giveTimeBack(
  given: string,
  json: TimeBackRequest,
  flags: CourseFlags & SectionFlag,
): Promise<void> {
  const { routes, param, title, inCourse } = await openAssignment(given, flags);
  const query = await sectionFilterOf(inCourse, flags);
  const reply = await read(routes["time-back"].$post({ param, query, json }));
  const whom = json.student ?? plural(reply.students, "student");
  printResult(flags, reply, `Gave ${whom} ${plural(json.minutes, "minute")} back in "${title}".`);
}

export async function release(given: string, flags: CourseFlags): Promise<void> {
  const { routes, param, title } = await openAssignment(given, flags);
  const changed = await read(routes.$patch({ param, json: { resultsHeld: false } }));
  printResult(flags, changed, `Students can see their results for "${title}".`);
}

export async function handIn(given: string, flags: CourseFlags & YesFlag): Promise<void> {
  const { routes, param, title } = await openAssignment(given, flags);
  await requireConsent(flags, `This ends your time in "${title}", and you cannot go on.`);
  const ended = await read(routes["hand-in"].$post({ param }));
  printResult(flags, ended, `You have handed in "${title}". Your work is collected as it stood.`);
}

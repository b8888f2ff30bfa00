import { isDeepStrictEqual } from "node:util";
import {
  changeCourseGuardrails,
  changeCourseSettings,
  changeOutline,
  choosePractice,
} from "@shellyard/db";
import type { CourseFile } from "@shellyard/exercises/format";
import type { CourseOutline } from "@shellyard/protocol";
import { requireEnforceable } from "../../guardrails/entries.ts";
import { NAMES } from "../contents/shared-values.ts";
import { compareSettings, outlineWithin } from "../contents/values.ts";
import { type Push, tryChange } from "./context.ts";
import { changeOf, fieldsToPush, recordPushed } from "./decide.ts";

export async function pushSettings(push: Push, file: CourseFile): Promise<void> {
  if (!file.settings) return;
  const { by, course, report } = push;
  const compared = await compareSettings(push.tx, course, file.settings);
  const details: string[] = [];
  for (const field of fieldsToPush(push, NAMES.settings, compared, file)) {
    const { environment, tutor, hintsWhileOpen, ...guardrails } = changeOf([field]);
    const at = (cause: string) => file.at(field.path, cause);
    const isDone = await tryChange(push, at, (tx) => {
      if (environment) return choosePractice(tx, by, environment);
      if (tutor) return changeCourseSettings(tx, by, { tutorMode: tutor });
      if (hintsWhileOpen !== undefined) return changeCourseSettings(tx, by, { hintsWhileOpen });
      requireEnforceable(guardrails, {});
      return changeCourseGuardrails(tx, by, guardrails);
    });
    if (isDone) details.push(...recordPushed(push, NAMES.settings, [field]));
  }
  if (details.length === 0) return;
  report.changes.push({ kind: "course", name: "settings", outcome: "changed", details });
}

/** Units cannot be edited in the lab, so a push can always replace them. */
export async function pushOutline(
  push: Push,
  file: CourseFile,
  stored: CourseOutline | null,
  has: (slug: string) => boolean,
): Promise<void> {
  const { tx, by, course, shared, report } = push;
  for (const unit of file.units) {
    for (const [index, slug] of unit.exercises.entries()) {
      if (!has(slug)) report.mistakes.push(unit.at(["exercises", index], noSuchExercise(slug)));
    }
  }
  const before = outlineWithin(stored ?? { title: course.title, units: [] }, has);
  if (file.title === undefined && file.units.length === 0) return;
  const outline = outlineWithin({ title: file.title ?? before.title, units: file.units }, has);
  shared.pushed(NAMES.outline, outline);
  if (isDeepStrictEqual(outline, before)) return;
  await changeOutline(tx, by, outline);
  const outcome = stored ? "changed" : "new";
  const details = stored ? differences(before, outline) : [];
  report.changes.push({ kind: "course", name: "units", outcome, details });
}

export function noSuchExercise(slug: string): string {
  return `There is no exercise named "${slug}", or its folder has a mistake.`;
}

function differences(before: CourseOutline, after: CourseOutline): string[] {
  const find = ({ units }: CourseOutline, title: string) => units.find((it) => it.title === title);
  const details = [
    ...(before.title === after.title ? [] : [`title: "${before.title}" → "${after.title}"`]),
    ...after.units
      .filter((unit) => !isDeepStrictEqual(unit, find(before, unit.title)))
      .map(({ title }) => `${title}: ${find(before, title) ? "changed" : "new"}`),
    ...before.units.filter(({ title }) => !find(after, title)).map((it) => `${it.title}: removed`),
  ];
  return details.length > 0 ? details : ["in another order"];
}

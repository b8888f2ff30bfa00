import { isDeepStrictEqual } from "node:util";
import { COURSE_FILE, type CourseFile, parseCourseFile } from "@shellyard/exercises/format";
import { listLibrary } from "../../../shared/coursework/library.ts";
import { NAMES } from "../contents/shared-values.ts";
import { compareSettings, outlineWithin } from "../contents/values.ts";
import { pullAssignments } from "./assignments.ts";
import { type Pull, write } from "./context.ts";
import { type Data, pulledFields, shouldPull } from "./decide.ts";
import { pullEnvironments } from "./environments.ts";
import { rewrite } from "./yaml-files.ts";

/** Brings course.yaml up to date. A folder with none starts from the one that was last pushed. */
export async function pullCourseFile(pull: Pull): Promise<void> {
  const { folder, course, record, report, overwrite } = pull;
  const bytes = folder.files.get(COURSE_FILE);
  const local = bytes && parseCourseFile(bytes);
  if (local?.mistakes.length === 0) return update(pull, local);
  if (local && !overwrite) {
    const advice = "Mend it and pull again, or pull with --overwrite to replace it.";
    report.mistakes.push(...local.mistakes, local.at([], `The file stays as it is. ${advice}`));
    return;
  }
  if (local) report.notes.push(local.at([], "The file had mistakes, and is replaced whole."));
  const source = record.sources[COURSE_FILE] ?? `title: ${JSON.stringify(course.title)}\n`;
  return update(pull, parseCourseFile(Buffer.from(source)), { isNew: true });
}

async function update(given: Pull, file: CourseFile, { isNew = false } = {}): Promise<void> {
  const pull = { ...given, overwrite: given.overwrite || isNew };
  const settings = await compareSettings(pull.tx, pull.course, file.settings ?? {});
  const data = {
    ...pulledFields(pull, NAMES.settings, settings, file),
    ...(await pullOutline(pull, file)),
  };
  const parts = {
    // An environment in a file of its own may have local changes, even if course.yaml is new.
    environments: await pullEnvironments(given, file),
    assignments: await pullAssignments(pull, file),
  };
  for (const [name, part] of Object.entries(parts)) {
    if (Object.keys(part).length > 0 || data[name]) data[name] = part;
  }
  if (!isDeepStrictEqual(data, file.data)) rewrite(pull, COURSE_FILE, file.source, data);
  else if (isNew) write(pull, COURSE_FILE, Buffer.from(file.source));
}

async function pullOutline(pull: Pull, file: CourseFile): Promise<Data> {
  const { tx, course, record } = pull;
  if (!record.outline) return {};
  const slugs = new Set((await listLibrary(tx, course.id)).map(({ slug }) => slug));
  const lab = outlineWithin(record.outline, (slug) => slugs.has(slug));
  const folder = outlineWithin({ title: file.title ?? "", units: file.units }, () => true);
  const at = (cause: string) => file.at(["units"], cause);
  if (!shouldPull(pull, NAMES.outline, { folder, lab, words: "The list of units", at })) return {};
  const units = lab.units.map((unit) => ({ ...unit, summary: unit.summary || undefined }));
  return { title: lab.title, units };
}

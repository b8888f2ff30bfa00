import { listStoredAssignments, type StoredAssignment, setAssignmentKey } from "@shellyard/db";
import type { CourseFile, Placed } from "@shellyard/exercises/format";
import { idFromTitle, matchAssignments } from "@shellyard/rules";
import { NAMES } from "../contents/shared-values.ts";
import { labTerms, statedTerms, type Terms, USUAL_TERMS } from "../contents/values.ts";
import type { Pull } from "./context.ts";
import { type Data, pulledFields } from "./decide.ts";

interface Pulled {
  stored?: StoredAssignment;
  data: Data;
}

/** The assignments that a course.yaml with no mistake is to have. */
export async function pullAssignments(pull: Pull, file: CourseFile): Promise<Data[]> {
  const { tx, course, shared, report } = pull;
  const all = await listStoredAssignments(tx, course.id);
  const matches = matchAssignments(file.assignments, file.assignmentIds, all);

  const list: Pulled[] = [];
  for (const [index, entry] of file.assignments.entries()) {
    const data: Data = Object(file.data.assignments)[index];
    const stored = matches.get(entry.id);
    const stated = statedTerms(entry, course.timeZone);
    if (stored) list.push(await pullOne(pull, stored, { ...entry, data, stated }));
    else if (shared.has(NAMES.entry(entry.id))) {
      report.notes.push(entry.at([], `"${entry.title}" was deleted in the lab, so it goes here.`));
    } else {
      report.notes.push(entry.at([], `"${entry.title}" is not in the lab. It stays here.`));
      list.push({ data });
    }
  }

  const taken = [...file.assignmentIds, ...all.flatMap(({ key }) => key ?? [])];
  for (const [index, stored] of all.entries()) {
    if (list.some((it) => it.stored === stored)) continue;
    const id = stored.key ?? idFromTitle(stored.title, taken);
    taken.push(id);
    const blank = { id, data: { id }, stated: {}, at: file.at };
    const added = await pullOne({ ...pull, overwrite: true }, stored, blank);
    const previous = index === 0 ? -1 : list.findIndex((it) => it.stored === all[index - 1]);
    list.splice(previous + 1, 0, added);
  }
  return list.map(({ data }) => data);
}

async function pullOne(
  pull: Pull,
  stored: StoredAssignment,
  entry: Placed<{ id: string; data: Data; stated: Partial<Terms> }>,
): Promise<Pulled> {
  if (stored.key !== entry.id) await setAssignmentKey(pull.tx, stored.id, entry.id);
  pull.shared.pulled(NAMES.entry(entry.id), true);
  const compared = { stated: entry.stated, usual: USUAL_TERMS, lab: labTerms(stored) };
  return { stored, data: pulledFields(pull, NAMES.terms(stored.id), compared, entry) };
}

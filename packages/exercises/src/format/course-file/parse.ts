import { type CourseOutline, LIMITS } from "@shellyard/protocol";
import { z } from "zod";
import { environmentEntries } from "../environments/in-course-file.ts";
import { COURSE_FILE, normalizeText, sourceMistakes, textOf } from "../files/files.ts";
import { lineAt, MAX_MISTAKES, type Mistake } from "../files/mistake.ts";
import { explainIssues, type FieldPath } from "../schema/issues.ts";
import { parseYaml } from "../schema/located-yaml.ts";
import {
  type AssignmentEntry,
  assignmentEntry,
  assignmentId,
  type CourseFileSettings,
  courseFile,
  courseSettings,
  unitEntry,
} from "./schema.ts";

/** A part of the file, which can say on which line each of its fields is. */
export type Placed<Value> = Value & { at(path: FieldPath, cause: string): Mistake };

/** The parts of course.yaml that have no mistake. */
export type CourseFile = Placed<{
  source: string;
  /** As it is written, before any default or conversion. */
  data: Record<string, unknown>;
  title?: string;
  settings?: CourseFileSettings;
  units: Placed<CourseOutline["units"][number]>[];
  assignments: Placed<AssignmentEntry>[];
  /** The ids of all its assignments, including those with a mistake. */
  assignmentIds: string[];
  mistakes: Mistake[];
}>;

// The environments are read on their own, since exercises need them too.
const whole = courseFile.extend({ environments: environmentEntries.nullish() });
const top = whole.extend({ title: z.unknown(), units: z.unknown(), assignments: z.unknown() });
const fields = z.record(z.string(), z.unknown());

/** Reads course.yaml. It does not throw on any input. */
export function parseCourseFile(bytes: Uint8Array): CourseFile {
  const text = normalizeText(bytes);
  const source = textOf(text);
  const unreadable = sourceMistakes(COURSE_FILE, text);
  const located =
    unreadable.length > 0 ? { mistakes: unreadable } : parseYaml(COURSE_FILE, source, fields);
  const at = (path: FieldPath, cause: string): Mistake => {
    const line = "mistakes" in located ? 1 : lineAt(source, located.offsetOf(path));
    return { file: COURSE_FILE, line, cause };
  };
  const nothing = { source, at, data: {}, units: [], assignments: [], assignmentIds: [] };
  if ("mistakes" in located) return { ...nothing, mistakes: located.mistakes };

  const data = located.value;
  const issues = whole.safeParse(data).error?.issues.slice(0, MAX_MISTAKES) ?? [];
  const mistakes = explainIssues(issues, data)
    .slice(0, MAX_MISTAKES)
    .map(({ path, cause }) => at(path, cause));

  const entriesOf = <Value>(list: string, schema: z.ZodType<Value>): Placed<Value>[] =>
    listIn(data, list).flatMap((entry, index) => {
      const { data: value } = schema.safeParse(entry);
      const within = (path: FieldPath, cause: string) => at([list, index, ...path], cause);
      return value ? [{ ...value, at: within }] : [];
    });
  const named = entriesOf("assignments", z.object({ id: assignmentId }));
  const assignmentIds = named.map(({ id }) => id);
  const repeated = named.filter(({ id }, index) => assignmentIds.indexOf(id) < index);
  for (const entry of repeated.slice(0, MAX_MISTAKES)) {
    mistakes.push(entry.at(["id"], `Another assignment has the id "${entry.id}".`));
  }
  return {
    source,
    at,
    data,
    title: whole.shape.title.safeParse(data.title).data,
    // A misspelt field must not be taken for one that was removed.
    settings: top.partial().safeParse(data).success
      ? courseSettings.strip().parse(data)
      : undefined,
    units: withoutRepeats(entriesOf("units", unitEntry), mistakes),
    assignments: entriesOf("assignments", assignmentEntry).filter(({ id }) =>
      repeated.every((other) => other.id !== id),
    ),
    assignmentIds,
    mistakes,
  };
}

function listIn(data: Record<string, unknown>, field: string): unknown[] {
  const list = data[field];
  return Array.isArray(list) ? list.slice(0, LIMITS.courseAssignments) : [];
}

/** Leaves each exercise in the first unit that lists it. */
function withoutRepeats(units: CourseFile["units"], mistakes: Mistake[]): CourseFile["units"] {
  const unitOf = new Map<string, string>();
  return units.map((unit) => ({
    ...unit,
    exercises: unit.exercises.filter((slug, index) => {
      const earlier = unitOf.get(slug);
      if (earlier === undefined) unitOf.set(slug, unit.title);
      else if (mistakes.length < MAX_MISTAKES) {
        mistakes.push(unit.at(["exercises", index], `"${slug}" is already in "${earlier}".`));
      }
      return earlier === undefined;
    }),
  }));
}

import {
  type Db,
  readCourseGuardrails,
  readPracticeName,
  type StoredAssignment,
} from "@shellyard/db";
import type { AssignmentEntry, CourseFileSettings } from "@shellyard/exercises/format";
import {
  type CourseOutline,
  type CourseView,
  DEFAULT_GUARDRAILS,
  type Guardrails,
  type ProfileName,
  type TutorMode,
} from "@shellyard/protocol";
import { momentOf, readingOf } from "@shellyard/rules";

// What course.yaml and the lab each say, in one form, so that they can be compared field by field.

type Lists = Omit<Guardrails, "profile">;

export type Settings = Guardrails & {
  environment: string;
  tutor: TutorMode;
  hintsWhileOpen: boolean;
};

export type Terms = Lists &
  Pick<
    StoredAssignment,
    | "title"
    | "exercises"
    | "latePercent"
    | "lateDays"
    | "minutes"
    | "exam"
    | "maxAttempts"
    | "draw"
    | "resultsHeld"
  > & {
    opens: Date | null;
    due: Date | null;
    tutor: TutorMode | null;
    profile: ProfileName | null;
    accessCode: boolean;
  };

/** One group of fields. `usual` is what a field is taken for where the file does not state it. */
export interface Compared<Values> {
  stated: Partial<Values>;
  usual: Values;
  lab: Values;
}

const { profile: _profile, ...NO_LISTS } = DEFAULT_GUARDRAILS;

export const USUAL_TERMS: Terms = {
  title: "",
  exercises: [],
  opens: null,
  due: null,
  latePercent: 0,
  lateDays: null,
  tutor: null,
  minutes: null,
  exam: false,
  maxAttempts: null,
  accessCode: false,
  draw: null,
  resultsHeld: false,
  profile: null,
  ...NO_LISTS,
};

export async function compareSettings(
  db: Db,
  course: CourseView,
  { guardrails, ...settings }: CourseFileSettings,
): Promise<Compared<Settings>> {
  const environment = (await readPracticeName(db, course.id)) ?? "base";
  const { tutorMode: tutor, hintsWhileOpen } = course;
  return {
    stated: { ...settings, ...guardrails },
    usual: { environment: "base", tutor: "do", hintsWhileOpen: false, ...DEFAULT_GUARDRAILS },
    lab: { environment, tutor, hintsWhileOpen, ...(await readCourseGuardrails(db, course.id)) },
  };
}

export function statedTerms(entry: AssignmentEntry, timeZone: string): Partial<Terms> {
  const { guardrails, opens, due, ...terms } = entry;
  const moment = (time: string | null): Date | null => (time ? momentOf(time, timeZone) : null);
  return {
    ...terms,
    ...guardrails,
    ...(opens !== undefined && { opens: moment(opens) }),
    ...(due !== undefined && { due: moment(due) }),
  };
}

export function labTerms(assignment: StoredAssignment): Terms {
  // The file has no fractions of a second.
  const toSecond = (at: Date | null): Date | null =>
    at && new Date(at.getTime() - at.getMilliseconds());
  return {
    ...USUAL_TERMS,
    ...assignment,
    ...assignment.guardrails,
    opens: toSecond(assignment.opensAt),
    due: toSecond(assignment.dueAt),
    tutor: assignment.tutorMode,
    accessCode: assignment.accessCode !== null,
  };
}

export interface Field<Values> {
  name: keyof Values & string;
  /** Where course.yaml has it, within its group. */
  path: string[];
  isStated: boolean;
  folder: Values[keyof Values];
  lab: Values[keyof Values];
}

export function fieldsOf<Values extends object>(group: Compared<Values>): Field<Values>[] {
  return (Object.keys(group.usual) as Field<Values>["name"][]).map((name) => ({
    name,
    path: name in NO_LISTS ? ["guardrails", name] : [name],
    isStated: group.stated[name] !== undefined,
    folder: { ...group.usual, ...group.stated }[name],
    lab: group.lab[name],
  }));
}

/** A value as course.yaml has it. */
export function written(value: unknown, timeZone: string): unknown {
  return value instanceof Date ? readingOf(value, timeZone).replace("T", " ") : value;
}

/** A value in a sentence. */
export function shown(value: unknown, timeZone: string): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  return String(written(value, timeZone) ?? "none");
}

/** An outline with its fields in one order, and only the exercises that the course has. */
export function outlineWithin(
  outline: CourseOutline,
  has: (slug: string) => boolean,
): CourseOutline {
  return {
    title: outline.title,
    units: outline.units.map(({ title, summary, exercises }) => ({
      title,
      summary,
      exercises: exercises.filter(has),
    })),
  };
}

import { adoptExercises, type Db, findVersion, listExercises, readOutline } from "@shellyard/db";
import {
  type Exercise,
  loadCourse,
  packExercise,
  unpackExercise,
} from "@shellyard/exercises/format";
import { type CourseOutline, type ExerciseSummary, LabError } from "@shellyard/protocol";

type Shipped = Map<string, { unit: string; unitSummary: string; exercise: Exercise }>;

interface Versioned {
  exercise: Exercise;
  version: number | null;
}

let shippedCourse: Promise<Shipped> | undefined;

/** The exercises that ship, by slug and in teaching order. They are read once. */
function shipped(): Promise<Shipped> {
  shippedCourse ??= loadCourse().then(
    ({ units }) =>
      new Map(
        units.flatMap(({ title: unit, summary: unitSummary, exercises }) =>
          exercises.map((exercise) => [exercise.slug, { unit, unitSummary, exercise }] as const),
        ),
      ),
  );
  return shippedCourse;
}

export async function findShipped(slug: string): Promise<Exercise | undefined> {
  return (await shipped()).get(slug)?.exercise;
}

/** What a course can assign: its own units, the rest that its staff wrote, and then what ships. */
export async function listLibrary(db: Db, courseId: string): Promise<ExerciseSummary[]> {
  const [own, ready, outline] = await Promise.all([
    listExercises(db, courseId),
    shipped(),
    readOutline(db, courseId),
  ]);
  const units = outline?.units ?? [];
  // A unit that ships must not be taken for one of the course's own, which may have the same title.
  const prefix = units.length > 0 ? "Ready-made: " : "";
  const written = own
    .filter(({ slug }) => !ready.has(slug))
    .map((it) => ({ ...it, unit: null, unitSummary: "", ships: false }));
  const fromUnits = [...ready.values()].map(
    ({ unit, unitSummary, exercise: { slug, title, skills } }) => ({
      slug,
      title,
      skills,
      unit: prefix + unit,
      unitSummary,
      ships: true,
      version: null,
      state: "proven" as const,
      problems: [],
      starter: false,
      assignable: true,
      progress: null,
      warnings: [],
      ...own.find((copy) => copy.slug === slug),
    }),
  );
  return inUnits([...written, ...fromUnits], units);
}

function inUnits(all: ExerciseSummary[], units: CourseOutline["units"]): ExerciseSummary[] {
  const listed = units.flatMap(({ title: unit, summary: unitSummary, exercises }) =>
    exercises.flatMap((slug) =>
      all.filter((it) => it.slug === slug).map((it) => ({ ...it, unit, unitSummary })),
    ),
  );
  return [...listed, ...all.filter(({ slug }) => !listed.some((it) => it.slug === slug))];
}

/** Gives a course its own copy of those that ship, so that no upgrade changes what is assigned. */
export async function adoptShipped(db: Db, courseId: string, slugs: string[]): Promise<void> {
  const ready = await shipped();
  const exercises = slugs.flatMap((slug) => ready.get(slug)?.exercise ?? []);
  await adoptExercises(db, courseId, exercises.map(packExercise));
}

/** A version of the course's own, the newest by default, or else the exercise that ships. */
export async function findExercise(
  db: Db,
  courseId: string,
  slug: string,
  number?: number,
): Promise<Versioned | undefined> {
  const own = await findVersion(db, courseId, slug, { number });
  if (own) return { exercise: unpackExercise(own), version: own.number };
  const exercise = number === undefined && (await findShipped(slug));
  return exercise ? { exercise, version: null } : undefined;
}

export async function requireExercise(
  db: Db,
  courseId: string,
  slug: string,
  number?: number,
): Promise<Versioned> {
  const found = await findExercise(db, courseId, slug, number);
  if (found) return found;
  const what = number === undefined ? "exercise named" : `version ${number} of`;
  throw new LabError("not_found", `There is no ${what} "${slug}".`);
}

import { addVersion, type CourseActor, type Db, listLaterSteps } from "@shellyard/db";
import {
  type Exercise,
  type Files,
  type FindEnvironment,
  missingStep,
  missingSteps,
  type Parsed,
  packExercise,
  parseExercise,
  unpackExercise,
} from "@shellyard/exercises/format";
import { LabError } from "@shellyard/protocol";
import { findExercise } from "../../shared/coursework/library.ts";
import { requireParsed } from "./source.ts";

/** Parses exercises, and does so again with the course's own steps if they continue any. */
export async function withCourseSteps<Result extends Parsed[]>(
  db: Db,
  courseId: string,
  parse: (steps: Exercise[]) => Result,
): Promise<Result> {
  const alone = parse([]);
  const found = await Promise.all(
    missingSteps(alone).map((slug) => findExercise(db, courseId, slug)),
  );
  const steps = found.flatMap((step) => step?.exercise ?? []);
  return steps.length > 0 ? parse(steps) : alone;
}

/** One exercise, which may continue another of the course's. It refuses any mistake. */
export async function exerciseInCourse(
  db: Db,
  courseId: string,
  { slug, files }: { slug: string; files: Files },
  environments: FindEnvironment,
): Promise<Exercise> {
  const [parsed] = await withCourseSteps(db, courseId, ([before]): [Parsed] => [
    parseExercise(slug, files, environments, (name) => before ?? missingStep(name)),
  ]);
  return requireParsed(parsed);
}

/** Saves an edit and carries it into the later steps, or does neither if one would no longer fit. */
export function saveWithLaterSteps(
  db: Db,
  by: CourseActor,
  exercise: Exercise,
  after: number | null,
): Promise<void> {
  return db.transaction(async (tx) => {
    await addVersion(tx, by, packExercise(exercise), after);
    const stranded = await updateLaterSteps(tx, by, exercise);
    if (stranded.length > 0) throw new LabError("invalid", stranded.join("\n"));
  });
}

/**
 * Gives each step that continues an exercise a new version that follows it as it now is. One that
 * no longer fits, as when a variable has gone, stays as it was, and is named in the result.
 */
export async function updateLaterSteps(
  db: Db,
  by: CourseActor,
  exercise: Exercise,
): Promise<string[]> {
  const stranded: string[] = [];
  for (const version of await listLaterSteps(db, by.courseId, exercise.slug)) {
    const { slug, files, environment } = unpackExercise(version);
    const parsed = parseExercise(
      slug,
      files,
      () => environment,
      () => exercise,
    );
    if (parsed.ok) {
      await addVersion(db, by, packExercise(parsed.exercise));
      stranded.push(...(await updateLaterSteps(db, by, parsed.exercise)));
    } else {
      const why = parsed.mistakes[0]?.cause;
      stranded.push(
        `"${slug}" continues "${exercise.slug}", and does not fit this version: ${why}`,
      );
    }
  }
  return stranded;
}

import { adoptExercises, createAssignment, type Db, listExercises } from "@shellyard/db";
import { loadCourse, packExercise } from "@shellyard/exercises/format";

const DEMO_UNITS = 3;

/** Assigns the first units of the course that ships, unless the demo has had exercises already. */
export async function assignFirstUnits(db: Db, courseId: string): Promise<void> {
  if ((await listExercises(db, courseId)).length > 0) return;
  const { units } = await loadCourse();
  for (const { title, exercises } of units.slice(0, DEMO_UNITS)) {
    await adoptExercises(db, courseId, exercises.map(packExercise));
    const slugs = exercises.map(({ slug }) => slug);
    await createAssignment(db, { courseId, actorId: null }, { title, exercises: slugs });
  }
}

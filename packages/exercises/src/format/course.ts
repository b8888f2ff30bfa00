import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LabError } from "@shellyard/protocol";
import { parseCourseFile } from "./course-file/parse.ts";
import type { Exercise } from "./exercise/exercise.ts";
import { importFolder } from "./exercise/folder.ts";
import { COURSE_FILE } from "./files/files.ts";
import { describeMistake, type Mistake } from "./files/mistake.ts";

export interface Unit {
  title: string;
  summary: string;
  exercises: Exercise[];
}

export interface Curriculum {
  title: string;
  units: Unit[];
}

export const SHIPPED_COURSE = fileURLToPath(
  new URL("../../../../courses/unix-from-zero", import.meta.url),
);

/** A course's units and exercises, in the order of its `course.yaml`. Throws on any mistake. */
export async function loadCourse(directory: string = SHIPPED_COURSE): Promise<Curriculum> {
  const found = await importFolder(directory);
  const { title, units, mistakes } = parseCourseFile(await readFile(join(directory, COURSE_FILE)));
  if (title === undefined || mistakes.length > 0) throw refusal(mistakes);

  const exercise = (slug: string): Exercise => {
    const match = found.find((candidate) => candidate.slug === slug);
    if (!match)
      throw new LabError("invalid", `${COURSE_FILE} lists "${slug}", which has no folder.`);
    if (match.ok) return match.exercise;
    throw refusal(match.mistakes.map((it) => ({ ...it, file: join(match.folder, it.file) })));
  };
  return {
    title,
    units: units.map((unit) => ({
      title: unit.title,
      summary: unit.summary,
      exercises: unit.exercises.map(exercise),
    })),
  };
}

function refusal(mistakes: Mistake[]): LabError {
  return new LabError("invalid", mistakes.map(describeMistake).join("\n"));
}

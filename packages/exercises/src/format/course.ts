import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LabError } from "@shellyard/protocol";
import { z } from "zod";
import { phrase } from "./check-schema.ts";
import type { Exercise } from "./exercise.ts";
import { importFolder } from "./folder.ts";
import { parseYaml } from "./located-yaml.ts";
import { describeMistake, type Mistake } from "./mistake.ts";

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
const OUTLINE = "course.yaml";

const outline = z.strictObject({
  title: phrase,
  units: z.array(z.strictObject({ title: phrase, summary: phrase, exercises: z.array(phrase) })),
});

/** A course's units and exercises, in the order of its `course.yaml`. Throws on any mistake. */
export async function loadCourse(directory: string = SHIPPED_COURSE): Promise<Curriculum> {
  const found = await importFolder(directory);
  const located = parseYaml(OUTLINE, await readFile(join(directory, OUTLINE), "utf8"), outline);
  if ("mistakes" in located) throw refusal(located.mistakes);

  const exercise = (slug: string): Exercise => {
    const match = found.find((candidate) => candidate.slug === slug);
    if (!match) throw new LabError("invalid", `${OUTLINE} lists "${slug}", which has no folder.`);
    if (match.ok) return match.exercise;
    throw refusal(match.mistakes.map((it) => ({ ...it, file: join(match.folder, it.file) })));
  };
  const { title, units } = located.value;
  return { title, units: units.map((it) => ({ ...it, exercises: it.exercises.map(exercise) })) };
}

function refusal(mistakes: Mistake[]): LabError {
  return new LabError("invalid", mistakes.map(describeMistake).join("\n"));
}

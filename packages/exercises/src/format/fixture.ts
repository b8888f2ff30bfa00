import { type Exercise, parseExercise } from "./exercise/exercise.ts";
import type { Files } from "./files/files.ts";
import { describeMistake } from "./files/mistake.ts";

/** For tests: the files of an exercise whose front matter is a title and then `yaml`. */
export function filesFrom(yaml: string, others: Record<string, string> = {}): Files {
  const texts = {
    "exercise.md": `---\ntitle: A trial\n${yaml}\n---\nDo the task.\n`,
    "solution.sh": "",
    ...others,
  };
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

export function exerciseFrom(yaml: string, others: Record<string, string> = {}): Exercise {
  const parsed = parseExercise("trial", filesFrom(yaml, others));
  if (!parsed.ok) throw new Error(parsed.mistakes.map(describeMistake).join("\n"));
  return parsed.exercise;
}

import { describeMistake, type Exercise, parseExercise } from "@shellyard/exercises/format";

/** An exercise whose title is its slug, from the rest of its front matter, its page and its files. */
export function lessonFrom(
  slug: string,
  yaml: string,
  page = "Read on.",
  others: Record<string, string> = {},
  before?: Exercise,
): Exercise {
  const texts = { "exercise.md": `---\ntitle: ${slug}\n${yaml}\n---\n${page}\n`, ...others };
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const parsed = parseExercise(slug, files, undefined, before && (() => before));
  if (!parsed.ok) throw new Error(parsed.mistakes.map(describeMistake).join("\n"));
  return parsed.exercise;
}

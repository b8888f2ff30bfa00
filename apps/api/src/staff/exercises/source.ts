import { isUtf8 } from "node:buffer";
import {
  describeMistake,
  EXERCISE_LIMITS,
  type Exercise,
  type Files,
  type Parsed,
  parseExercise,
} from "@shellyard/exercises/format";
import { type ExerciseEdit, type ExerciseSource, LabError } from "@shellyard/protocol";

/** An exercise's files for an editor. */
export function sourceFiles({ files }: Exercise): ExerciseSource["files"] {
  return [...files].map(([path, bytes]) => {
    const editable =
      bytes.length <= EXERCISE_LIMITS.sourceBytes && isUtf8(bytes) && !bytes.includes(0);
    return editable ? { path, text: Buffer.from(bytes).toString() } : { path };
  });
}

/** The files after an edit. One that comes without its text keeps its bytes. */
export function editedFiles(before: Files, edited: ExerciseEdit["files"]): Files {
  const files = new Map<string, Uint8Array>();
  for (const { path, text } of edited) {
    const bytes = text === undefined ? before.get(path) : Buffer.from(text);
    if (!bytes) throw new LabError("invalid", `${path} is a new file, so it needs its text.`);
    if (files.has(path)) throw new LabError("invalid", `There are two files named ${path}.`);
    files.set(path, bytes);
  }
  return files;
}

/** Refuses files that are no exercise, with a line for each mistake. */
export function exerciseFrom(slug: string, files: Files): Exercise {
  return requireParsed(parseExercise(slug, files));
}

export function requireParsed(parsed: Parsed): Exercise {
  if (parsed.ok) return parsed.exercise;
  throw new LabError("invalid", parsed.mistakes.map(describeMistake).join("\n"));
}

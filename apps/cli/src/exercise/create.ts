import { basename, dirname } from "node:path";
import { exportFolder, parseExercise, starterFiles } from "@shellyard/exercises/format";

export async function createExercise(folder: string): Promise<void> {
  const parsed = parseExercise(basename(folder), starterFiles());
  if (!parsed.ok) throw new Error(parsed.mistakes.map(({ cause }) => cause).join("\n"));
  const made = await exportFolder(parsed.exercise, dirname(folder));
  console.log(`Made ${made}. Edit its exercise.md, and then run:`);
  console.log(`  shellyard exercise try ${made}\n  shellyard exercise verify ${made}`);
}

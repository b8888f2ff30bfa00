import { posix } from "node:path";
import { anySolves, type Position, type Sandboxes, type Start } from "@shellyard/exercises";
import type { Exercise } from "@shellyard/exercises/format";
import { WORKSPACE } from "@shellyard/protocol";
import { diffManifests } from "@shellyard/sandbox";
import { commandsInReply } from "./commands-in-reply.ts";

const MOST_COMMANDS = 200;
const MOST_CHARACTERS = 20_000;

export interface Attempting {
  exercise: Exercise;
  seed: string;
  start: Start;
  /** What the exercise's author lets the student read: the task, and the hints that are due. */
  allowed: readonly string[];
  /** The student's current files and working directory. */
  position(): Promise<Position>;
}

/** Whether a reply's commands would solve an exercise. A reply with too many to try counts too. */
export async function solvesExercise(
  reply: string,
  { exercise, seed, start, allowed, position }: Attempting,
  sandboxes: Sandboxes,
  signal?: AbortSignal,
): Promise<boolean> {
  if (exercise.checks.length === 0) return false;
  const own = allowed.reduce((rest, quoted) => rest.replaceAll(quoted, ""), reply);
  if (own.length > MOST_CHARACTERS) return true;
  const files = start.snapshot.manifest.map(({ path }) =>
    posix.relative(start.directory, posix.join(WORKSPACE, path)),
  );
  const commands = commandsInReply(own, files);
  if (commands.length === 0) return false;
  if (commands.length > MOST_COMMANDS) return true;

  const now = await position();
  const hasMoved =
    now.directory !== start.directory ||
    now.snapshot.systems !== undefined ||
    diffManifests(start.snapshot.manifest, now.snapshot.manifest).length > 0;
  const positions = hasMoved ? [start, now] : [start];
  return anySolves(sandboxes, exercise, seed, { commands, positions, signal });
}

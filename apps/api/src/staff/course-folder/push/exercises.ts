import { addVersion, adoptExercises, findVersion, listExercises } from "@shellyard/db";
import {
  type Exercise,
  type Files,
  type FindEnvironment,
  type Found,
  hashFiles,
  packExercise,
} from "@shellyard/exercises/format";
import { guardrailFaults } from "@shellyard/policy";
import { findShipped } from "../../../shared/coursework/library.ts";
import { exerciseInCourse, updateLaterSteps } from "../../exercises/steps.ts";
import { filesOfVersion, pathsToWrite } from "../contents/exercise-files.ts";
import { aboutExercise, inFolder } from "../contents/folder.ts";
import { NAMES } from "../contents/shared-values.ts";
import { type Push, tryChange } from "./context.ts";
import { shouldPush } from "./decide.ts";

type Sound = Found & { ok: true };

/** Stores each exercise that the folder has changed. None is ever removed. */
export async function pushExercises(
  push: Push,
  all: Found[],
  environments: FindEnvironment,
): Promise<void> {
  const { tx, by, report } = push;
  for (const found of all) {
    const { folder } = found;
    if (!found.ok) report.mistakes.push(...found.mistakes.map((it) => inFolder(folder, it)));
    else {
      const { warnings, guardrails } = found.exercise;
      report.notes.push(
        ...warnings.map((warning) => inFolder(folder, warning)),
        ...guardrailFaults(guardrails).map((fault) => aboutExercise(folder, fault)),
      );
    }
  }

  const sound = all.filter((found) => found.ok);
  const stored: Sound[] = [];
  for (const found of sound.toSorted((a, b) => stepOf(a.exercise) - stepOf(b.exercise))) {
    const exercise = await pushExercise(push, found, environments);
    if (exercise) stored.push({ ...found, exercise });
  }
  // For the later steps that only the lab has, or that were changed there.
  for (const { folder, exercise } of stored) {
    const stranded = await updateLaterSteps(tx, by, exercise);
    report.notes.push(...stranded.map((why) => aboutExercise(folder, why)));
  }
  await reportVerification(push, sound);
}

function stepOf({ before }: Exercise): number {
  return before ? stepOf(before) + 1 : 1;
}

/** Returns the exercise as it was stored, if it replaces an earlier version. */
async function pushExercise(
  push: Push,
  { slug, folder, exercise: given }: Sound,
  environments: FindEnvironment,
): Promise<Exercise | undefined> {
  const { tx, by, shared, report } = push;
  const at = (cause: string) => aboutExercise(folder, cause);
  const newest = await findVersion(tx, by.courseId, slug);
  const had = newest && filesOfVersion(newest, given);
  const own = hashFiles(given.files);
  if (had) {
    const words = `"${slug}" was changed in the lab, to version ${newest.number}`;
    const lab = hashFiles(had);
    const replaces = shouldPush(push, NAMES.exercise(slug), { folder: own, lab, words, at });
    const mayFollow = own === lab && newest.hash !== given.hash;
    if (!replaces && !mayFollow) return undefined;
  }

  let changed: Exercise | undefined;
  await tryChange(push, at, async (tx) => {
    // The step before is the course's, which is not the folder's if it was changed in the lab.
    const exercise = given.before
      ? await exerciseInCourse(tx, by.courseId, given, environments)
      : given;
    if (exercise.hash === newest?.hash) return;
    const isAsShipped = !newest && exercise.hash === (await findShipped(slug))?.hash;
    if (isAsShipped) await adoptExercises(tx, by.courseId, [packExercise(exercise)]);
    else await addVersion(tx, by, packExercise(exercise));
    shared.pushed(NAMES.exercise(slug), own);
    const details = had ? differences(had, exercise) : [];
    report.changes.push({
      kind: "exercise",
      name: slug,
      outcome: had ? "changed" : "new",
      details,
    });
    if (had) changed = exercise;
  });
  return changed;
}

function differences(had: Files, { files, continues }: Exercise): string[] {
  const details = [
    ...pathsToWrite(had, files).map((path) => `${path}: ${had.has(path) ? "changed" : "new"}`),
    ...[...had.keys()].filter((path) => !files.has(path)).map((path) => `${path}: removed`),
  ];
  return details.length > 0 ? details : [`follows the change in ${continues}`];
}

async function reportVerification({ tx, course, report }: Push, sound: Sound[]): Promise<void> {
  const folders = new Map(sound.map(({ slug, folder }) => [slug, folder]));
  for (const { slug, state, problems } of await listExercises(tx, course.id)) {
    const folder = folders.get(slug);
    if (folder === undefined) continue;
    if (state === "verifying") report.pending.exercises.push(slug);
    if (state !== "failed") continue;
    report.mistakes.push(...problems.map((it) => aboutExercise(folder, `Not proven: ${it}`)));
  }
}

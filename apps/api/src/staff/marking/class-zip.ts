import { posix } from "node:path";
import {
  type AssignedExercise,
  type Db,
  type HandedInWork,
  listHandedIn,
  requireAttempt,
} from "@shellyard/db";
import type { SectionFilter } from "@shellyard/protocol";
import { inFolder, jsonFile, type ZipEntry } from "../../shared/http/zip.ts";
import { snapshotFiles } from "../../shared/saved-work/saved-files.ts";
import { zipEntriesOf } from "../../shared/saved-work/zip-entries.ts";
import { ZipNames } from "./zip-names.ts";

/** A folder for each exercise, and in it one for each student. A file is read when its turn comes. */
export async function* classWork(
  db: Db,
  exercises: AssignedExercise[],
  filter: SectionFilter,
): AsyncGenerator<ZipEntry> {
  const names = new ZipNames();
  for (const of of exercises) {
    const top = names.add("", of.exercise);
    for (const work of await listHandedIn(db, { ...of, ...filter })) {
      const { name, login } = work.shown;
      yield* studentWork(db, of, work, names.add(top, login ? `${name} (${login})` : name));
    }
  }
}

async function* studentWork(
  db: Db,
  of: AssignedExercise,
  work: HandedInWork,
  folder: string,
): AsyncGenerator<ZipEntry> {
  const attempt = await requireAttempt(db, { ...of, attemptId: work.attempt.id });
  const files = await snapshotFiles(db, attempt.snapshotId);
  const names = new ZipNames();
  const places = new Map([[".", "files"]]);
  const placeOf = (path: string): string => {
    const place = places.get(path) ?? names.add(placeOf(posix.dirname(path)), posix.basename(path));
    places.set(path, place);
    return place;
  };
  yield* inFolder(folder, zipEntriesOf(files, placeOf));
  const listed = files.entries.map((entry) => ({
    ...entry,
    storedAs: entry.kind === "file" ? placeOf(entry.path) : undefined,
  }));
  const { number, at, score, answer, answers, checks } = attempt;
  const about = {
    ...work.shown,
    attempt: number,
    at,
    score,
    answer,
    answers,
    checks,
    files: listed,
  };
  yield jsonFile(`${folder}/attempt.json`, about);
}

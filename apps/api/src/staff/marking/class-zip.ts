import { posix } from "node:path";
import {
  type AssignedExercise,
  type Db,
  type HandedInWork,
  listHandedIn,
  requireAttempt,
} from "@shellyard/db";
import type { SectionFilter } from "@shellyard/protocol";
import { jsonFile, type ZipEntry } from "../../shared/http/zip.ts";
import { snapshotFiles } from "../../shared/saved-work/saved-files.ts";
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
  const listed: object[] = [];
  for (const entry of files.entries) {
    // A link in a zip can lead whoever unpacks it out of the folder, so it is only listed.
    const storedAs = entry.kind === "file" ? placeOf(entry.path) : undefined;
    listed.push({ ...entry, storedAs });
    const input = entry.kind === "file" && (await files.read(entry));
    if (!input) continue;
    const mode = (entry.mode & 0o755) | 0o600;
    yield { name: `${folder}/${storedAs}`, input, lastModified: new Date(entry.mtime), mode };
  }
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

import { type AssignedAttempt, type Db, earlierWork } from "@shellyard/db";
import {
  type AttemptFiles,
  type AttemptLines,
  type CourseRole,
  LabError,
  LIMITS,
  type Since,
} from "@shellyard/protocol";
import { ownEntries, type SavedFiles, snapshotFiles } from "../../shared/saved-work/saved-files.ts";
import { compareLines, listChanges, textOf } from "./changes.ts";

/** An attempt, and the role of the one who reads it. */
interface Reading {
  attempt: AssignedAttempt;
  role: CourseRole;
}

export async function listAttemptFiles(db: Db, of: Reading, since: Since): Promise<AttemptFiles> {
  const { number, answer, snapshotId } = of.attempt;
  const earlier = await earlierWork(db, of.attempt, since);
  const now = await filesFor(db, snapshotId, of.role);
  const before = earlier && (await filesFor(db, earlier.snapshotId, of.role));
  const items = listChanges(now.entries, before?.entries);
  return { number, answer, compared: before !== undefined, items, nextCursor: null };
}

/** A link is never followed: what it leads to has a path of its own, or was not handed in. */
export async function readAttemptFile(db: Db, of: Reading, path: string): Promise<Uint8Array> {
  const files = await filesFor(db, of.attempt.snapshotId, of.role);
  const entry = files.entries.find((each) => each.path === path);
  const bytes = entry?.kind === "file" && (await files.read(entry));
  if (bytes) return bytes;
  if (!entry) throw noSuchFile(path);
  const what = entry.kind === "symlink" ? `a link to ${entry.target}` : `a ${entry.kind}`;
  throw new LabError("invalid", `${path} is ${what}, and not a file.`);
}

/** The lines of a file or, if no path is given, of the answer. */
export async function readAttemptLines(
  db: Db,
  of: Reading,
  { path, since }: { path?: string; since: Since },
): Promise<AttemptLines> {
  const earlier = await earlierWork(db, of.attempt, since);
  if (path === undefined)
    return compareLines(of.attempt.answer ?? "", earlier?.answer ?? undefined);
  const now = await shownText(await filesFor(db, of.attempt.snapshotId, of.role), path);
  const before =
    earlier && (await shownText(await filesFor(db, earlier.snapshotId, of.role), path));
  const shown = now ?? before;
  if (!shown) throw noSuchFile(path);
  if (shown.notice) return { lines: [], notice: shown.notice };
  return compareLines(now?.text ?? "", earlier && (before?.text ?? ""));
}

async function filesFor(db: Db, snapshotId: string, role: CourseRole): Promise<SavedFiles> {
  const files = await snapshotFiles(db, snapshotId);
  return role === "student" ? { ...files, entries: ownEntries(files.entries) } : files;
}

async function shownText(
  files: SavedFiles,
  path: string,
): Promise<{ text?: string; notice?: string } | undefined> {
  const entry = files.entries.find((each) => each.path === path);
  if (entry?.kind !== "file") return undefined;
  if (entry.size > LIMITS.shownBytes) {
    return { notice: "This file is too large to show. Download it." };
  }
  const bytes = await files.read(entry);
  const text = bytes && textOf(bytes);
  return text === undefined ? { notice: "This file is not UTF-8 text. Download it." } : { text };
}

function noSuchFile(path: string): LabError {
  return new LabError("not_found", `This attempt has no file named ${path}.`);
}

import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type FolderFile, LabError } from "@shellyard/protocol";
import { readEnvironmentFiles } from "../environments/folder.ts";
import { readExerciseFiles } from "../exercise/folder.ts";
import { COURSE_FILE } from "../files/files.ts";
import { EXERCISE_LIMITS } from "../files/limits.ts";

const RUN_BIT = 0o100;

/** Reads the files in a folder that belong to the course. Links are never followed. */
export async function readCourseFolder(directory: string): Promise<FolderFile[]> {
  const { files, irregular } = await readExerciseFiles(directory);
  const outline = join(directory, COURSE_FILE);
  const info = await lstat(outline).catch(() => undefined);
  if (info && (!info.isFile() || info.size > EXERCISE_LIMITS.sourceBytes)) {
    const most = `${EXERCISE_LIMITS.sourceBytes / 1024} KiB`;
    throw new LabError("invalid", `${outline}:1: This must be a plain file of at most ${most}.`);
  }
  const all = new Map([...files, ...(await readEnvironmentFiles(directory))]);
  if (info) all.set(COURSE_FILE, await readFile(outline));
  return Array.fromAsync(all, async ([path, bytes]): Promise<FolderFile> => {
    const runs = (await lstat(join(directory, path))).mode & RUN_BIT;
    return {
      // macOS may store an accented letter as two code points, and the lab stores it as one.
      path: path.normalize(),
      content: Buffer.from(bytes).toString("base64"),
      kind: irregular.includes(path) ? "special" : runs ? "executable" : "plain",
    };
  });
}

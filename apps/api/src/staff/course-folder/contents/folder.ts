import type { Db } from "@shellyard/db";
import {
  COURSE_FILE,
  type Files,
  type FindEnvironment,
  type Found,
  findExercises,
  importLimiter,
  isClutter,
  MANIFEST,
  type Mistake,
  mayDefineEnvironments,
  pathFault,
  refuseIrregular,
} from "@shellyard/exercises/format";
import { type FolderFile, LabError, LIMITS } from "@shellyard/protocol";
import { withCourseSteps } from "../../exercises/steps.ts";

/** A course's folder, as it was sent. */
export interface Folder {
  files: Files;
  executable: string[];
  special: string[];
}

export function folderOf(sent: FolderFile[]): Folder {
  const countFile = importLimiter();
  const files = new Map<string, Uint8Array>();
  for (const { path, content } of sent.filter((file) => !isClutter(file.path))) {
    // Only paths that the lab stores can refuse the push. Any other bad path fails just its exercise.
    const isRemembered = path.endsWith(`/${MANIFEST}`) || mayDefineEnvironments(path);
    const fault = files.has(path) ? "appears twice" : isRemembered && pathFault(path);
    if (fault) {
      throw new LabError("invalid", `The path ${JSON.stringify(path.slice(0, 200))} ${fault}.`);
    }
    const bytes = Buffer.from(content, "base64");
    countFile(bytes.length);
    files.set(path, bytes);
  }
  if (files.has(MANIFEST)) {
    const advice = `Give the course's folder, which holds ${COURSE_FILE}.`;
    throw new LabError("invalid", `This is the folder of one exercise. ${advice}`);
  }
  const ofKind = (kind: FolderFile["kind"]): string[] =>
    sent.filter((file) => file.kind === kind).map(({ path }) => path);
  return { files, executable: ofKind("executable"), special: ofKind("special") };
}

/** The folder's exercises, which may continue those that only the course has. */
export async function exercisesIn(
  db: Db,
  courseId: string,
  { files, special }: Folder,
  environments: FindEnvironment,
): Promise<Found[]> {
  const found = await withCourseSteps(db, courseId, (steps) =>
    findExercises(files, "", environments, steps),
  );
  if (found.length <= LIMITS.pageItems) return refuseIrregular(found, special);
  throw new LabError("too_large", `A course's folder can hold ${LIMITS.pageItems} exercises.`);
}

/** The paths that lie in a folder, made relative to it. */
export function pathsUnder(folder: string, paths: Iterable<string>): string[] {
  return [...paths]
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1));
}

export function inFolder(folder: string, mistake: Mistake): Mistake {
  return { ...mistake, file: `${folder}/${mistake.file}` };
}

/** A mistake or a note about a whole exercise, reported at the first line of its manifest. */
export function aboutExercise(folder: string, cause: string): Mistake {
  return inFolder(folder, { file: MANIFEST, line: 1, cause });
}

import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { EXERCISE_LIMITS } from "./limits.ts";
import type { Mistake } from "./mistake.ts";
import { repositoriesIn } from "./repositories.ts";

/** Contents by relative path, with `/` between folders. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const COURSE_FILE = "course.yaml";
export const MANIFEST = "exercise.md";
export const SETUP = "setup.sh";
export const SOLUTION = "solution.sh";
export const STARTING_FILES = "files/";
export const OTHER_SOLUTION = /^right\/[^/]+\.sh$/;
export const WRONG_SOLUTION = /^wrong\/[^/]+\.sh$/;

const CLUTTER = /(^|\/)(__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/;
const GIT = /(^|\/)\.git(\/|$)/;
const GIT_FOR_STUDENTS = /(^|\/)files\/(.*\/)?\.git(\/|$)/;
/** These can name programs, which Git would run on the machine of whoever exports or pulls them. */
const GIT_SETTINGS = /(^|\/)\.git\/(modules\/.+\/)?(hooks\/|(config|config\.worktree|commondir)$)/i;
const MAX_NAME_BYTES = 255;

/**
 * What file managers and version control leave in a folder without the author's asking. A
 * repository among the starting files is there for the student.
 */
export function isClutter(path: string): boolean {
  if (CLUTTER.test(path) || GIT_SETTINGS.test(path)) return true;
  return GIT.test(path) && !GIT_FOR_STUDENTS.test(path);
}

/** Why a path could lead out of the folder that it is written under, if it could. */
export function pathFault(path: string): string | undefined {
  if (path.length > EXERCISE_LIMITS.pathChars) {
    return `is longer than ${EXERCISE_LIMITS.pathChars} characters`;
  }
  if (/[\p{Cc}\\]/u.test(path) || !path.isWellFormed()) {
    return "holds a backslash or a control character";
  }
  if (/^(\/|[a-z]:\/)/i.test(path)) return "must be relative, not start at the root";
  const names = path.split("/");
  if (names.some((name) => ["", ".", ".."].includes(name))) {
    return 'must not have an empty part, "." or ".."';
  }
  if (names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)) {
    return `has a name longer than ${MAX_NAME_BYTES} bytes`;
  }
  return undefined;
}

/** The folders above a relative path, outermost first. */
export function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}

export function isText(bytes: Uint8Array): boolean {
  return !bytes.includes(0) && isUtf8(bytes);
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Drops clutter, sorts, and gives every text file one spelling whichever editor saved it. */
export function normalizeFiles(given: Files): { files: Files; mistakes: Mistake[] } {
  const kept = [...given].filter(([path]) => !isClutter(path));
  const tooMuch = sizeFault(kept.map(([, bytes]) => bytes.length));
  if (tooMuch) return { files: given, mistakes: [{ file: MANIFEST, line: 1, cause: tooMuch }] };

  kept.sort(([a], [b]) => (a < b ? -1 : 1));
  // Git would take another line ending for a change that the student had made.
  const repositories = repositoriesIn(kept.map(([path]) => path));
  const isTracked = (path: string): boolean => repositories.some((top) => path.startsWith(top));
  const files = new Map(
    kept.map(([path, bytes]) => [path, isTracked(path) ? bytes : normalizeText(bytes)]),
  );
  const mistakes = [...files].flatMap(([file, bytes]): Mistake[] => {
    const fault = pathFault(file);
    if (fault) return [{ file, line: 1, cause: `The path ${fault}.` }];
    const clash = parentsOf(file).find((parent) => files.has(parent));
    if (clash) return [{ file, line: 1, cause: `"${clash}" is both a file and a folder.` }];
    return isSource(file) ? sourceMistakes(file, bytes) : [];
  });
  return { files, mistakes };
}

export function hashFiles(files: Files, earlierHash = ""): string {
  const hash = createHash("sha256").update(earlierHash);
  for (const [path, bytes] of files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}

function isSource(path: string): boolean {
  return path === MANIFEST || (path.endsWith(".sh") && !path.startsWith(STARTING_FILES));
}

function sizeFault(sizes: number[]): string | undefined {
  const { exerciseFiles, exerciseBytes } = EXERCISE_LIMITS;
  const advice = `Have ${SETUP} generate large data.`;
  if (sizes.length > exerciseFiles) {
    return `An exercise may have at most ${exerciseFiles} files. ${advice}`;
  }
  if (sizes.reduce((sum, size) => sum + size, 0) > exerciseBytes) {
    return `An exercise may hold at most ${exerciseBytes / 2 ** 20} MiB. ${advice}`;
  }
  return undefined;
}

export function normalizeText(bytes: Uint8Array): Uint8Array {
  const text = isText(bytes) ? textOf(bytes) : utf16Text(bytes);
  if (text === undefined) return bytes;
  return new TextEncoder().encode(text.replace(/^\uFEFF+/, "").replace(/\r{1,2}\n|\r/g, "\n"));
}

function utf16Text(bytes: Uint8Array): string | undefined {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  if (mark !== "fffe" && mark !== "feff") return undefined;
  const text = new TextDecoder(mark === "fffe" ? "utf-16le" : "utf-16be").decode(bytes);
  return text.includes("\0") || text.includes("\uFFFD") ? undefined : text;
}

export function sourceMistakes(file: string, bytes: Uint8Array): Mistake[] {
  if (bytes.length > EXERCISE_LIMITS.sourceBytes) {
    const cause = `The file is larger than ${EXERCISE_LIMITS.sourceBytes / 1024} KiB.`;
    return [{ file, line: 1, cause }];
  }
  if (isText(bytes)) return [];
  const lines = Buffer.from(bytes).toString("latin1").split("\n");
  const line = lines.findIndex((raw) => !isText(Buffer.from(raw, "latin1"))) + 1;
  return [{ file, line, cause: "This line is not UTF-8 text. Save the file as UTF-8." }];
}

import { type Db, readWorkTrail, type WorkTrail } from "@shellyard/db";
import { drawVariables, type Exercise, variantOf } from "@shellyard/exercises/format";
import type { Script, VariantValues } from "@shellyard/rules";
import {
  type SavedEntry,
  type SavedFiles,
  snapshotFiles,
} from "../../shared/saved-work/saved-files.ts";
import { textOf } from "../marking/changes.ts";

type SavedFile = SavedEntry & { kind: "file" };
type MadeAttempt = WorkTrail["attempts"][number];

/** What is read of one attempt. Scripts come first. */
const MOST_FILES = 20;
const MOST_FILE_BYTES = 64 * 1024;
const MOST_NAMES = 500;
const SCRIPT_NAME = /\.(sh|bash|awk|sed)$/;

const isFile = (entry: SavedEntry): entry is SavedFile => entry.kind === "file";
const isOutsideGit = ({ path }: SavedEntry): boolean => !/(^|\/)\.git\//.test(path);
const mayBeScript = ({ path, mode }: SavedFile): boolean =>
  SCRIPT_NAME.test(path) || (mode & 0o100) !== 0;

/** One student's work at an exercise, told apart from what they were given. */
export class StudentWork {
  readonly trail: WorkTrail;
  readonly #db: Db;
  readonly #given: SavedFiles[];
  readonly #givenHashes: Set<string>;

  static async read(db: Db, workspaceId: string): Promise<StudentWork> {
    const trail = await readWorkTrail(db, workspaceId);
    const given = trail.starts.map(({ snapshotId }) => snapshotFiles(db, snapshotId));
    return new StudentWork(db, trail, await Promise.all(given));
  }

  private constructor(db: Db, trail: WorkTrail, given: SavedFiles[]) {
    this.trail = trail;
    this.#db = db;
    this.#given = given;
    const files = given.flatMap(({ entries }) => entries.filter(isFile));
    this.#givenHashes = new Set(files.map(({ sha256 }) => sha256));
  }

  variant(exercise: Exercise): VariantValues {
    const { seed, starts } = this.trail;
    const { instructions, hints } = variantOf(exercise, seed);
    const entries = this.#given.flatMap(({ entries }) => entries.filter(isOutsideGit));
    return {
      values: [...drawVariables(exercise, seed).values(), ...starts.flatMap((s) => s.secrets)],
      texts: [instructions, ...hints, ...entries.slice(0, MOST_NAMES).map(({ path }) => path)],
    };
  }

  /** The scripts that the student began with. */
  async starterCode(): Promise<string[]> {
    const scripts = await Promise.all(this.#given.map((files) => readTexts(files, mayBeScript)));
    return scripts.flat().map(({ text }) => text);
  }

  /** The scripts that they wrote or changed. An answer of one line is never among them. */
  async scripts(attempt: MadeAttempt): Promise<Script[]> {
    const written = await this.writtenFiles(attempt);
    const scripts = written.filter(
      ({ path, text }) => SCRIPT_NAME.test(path) || text.startsWith("#!"),
    );
    const answer = attempt.answer ?? "";
    return answer.trim().includes("\n") ? [{ path: null, text: answer }, ...scripts] : scripts;
  }

  /** The text files of an attempt that they were not given, but for those in `skip`, by hash. */
  async writtenFiles({ snapshotId }: MadeAttempt, skip = new Set<string>()): Promise<TextFile[]> {
    const isNew = ({ sha256 }: SavedFile) => !this.#givenHashes.has(sha256) && !skip.has(sha256);
    return readTexts(await snapshotFiles(this.#db, snapshotId), isNew);
  }

  /** The values that are in none of the student's starting files or, lacking those, first attempt. */
  async notInOwnFiles(values: string[]): Promise<string[]> {
    const first = this.trail.attempts.slice(0, this.#given.length > 0 ? 0 : 1);
    const standIns = await Promise.all(first.map((it) => snapshotFiles(this.#db, it.snapshotId)));
    let left = values;
    for (const files of [...this.#given, ...standIns]) {
      for (const entry of files.entries) {
        if (left.length === 0) return left;
        const content = Buffer.from((isFile(entry) && (await files.read(entry))) || []);
        left = left.filter((value) => !entry.path.includes(value) && !content.includes(value));
      }
    }
    return left;
  }
}

interface TextFile {
  path: string;
  sha256: string;
  text: string;
}

async function readTexts(
  files: SavedFiles,
  isWanted: (file: SavedFile) => boolean,
): Promise<TextFile[]> {
  const wanted = files.entries
    .filter(isFile)
    .filter((file) => file.size <= MOST_FILE_BYTES && isOutsideGit(file) && isWanted(file))
    .sort((a, b) => Number(mayBeScript(b)) - Number(mayBeScript(a)));
  const texts: TextFile[] = [];
  for (const file of wanted.slice(0, MOST_FILES)) {
    const bytes = await files.read(file);
    const text = bytes && textOf(bytes);
    if (text) texts.push({ path: file.path, sha256: file.sha256, text });
  }
  return texts;
}

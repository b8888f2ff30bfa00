import { posix } from "node:path";
import { LabError } from "@shellyard/protocol";
import { unzip } from "../format/exercise/zip.ts";
import { type Files, STARTING_FILES } from "../format/files/files.ts";
import { isSetupPage, type Lesson, type Report, textIn } from "./lesson.ts";

const DATA = /^(?:episodes|learners)\/(data\/.+)$/;
const ZIP = /\.zip$/i;
const USUAL_FOLDERS = ["Desktop", "Documents"];

/** The lesson's data as a learner has it after the set-up. */
export interface Data {
  /** The folder that it was put in, from the workspace. */
  place: string;
  /** By path from the workspace. */
  files: Map<string, Uint8Array>;
  /** Where each file of the lesson has gone. For a zip, that is the folder that it unpacks to. */
  paths: Map<string, string>;
}

/** The usual folder that the set-up page names first, or else the home. */
export function placeNamedIn({ files, learnerPages }: Lesson): string {
  const setup = textIn(files, learnerPages.find(isSetupPage) ?? "");
  const inHome = /~\/(Desktop|Documents)\b/.exec(setup)?.[1];
  const inWords = /\b(?:to|on|in|into|onto)\s+(?:your|the)\s+\W*(desktop|documents)\b/i.exec(
    setup,
  )?.[1];
  const named = (inHome ?? inWords)?.toLowerCase();
  return USUAL_FOLDERS.find((folder) => folder.toLowerCase() === named) ?? ".";
}

/** Unpacks each zip among the lesson's data and `downloads`, and puts the other files beside them. */
export function placeData(lesson: Lesson, place: string, downloads: Files, report: Report): Data {
  const data: Data = { place, files: new Map(), paths: new Map() };
  const own = [...lesson.files].filter(([file]) => DATA.test(file));
  const all = [...own, ...downloads];
  for (const [file, bytes] of all.filter(([name]) => ZIP.test(name))) {
    try {
      unpack(data, file, bytes);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      report({ file, line: 1, cause: error.message });
    }
  }
  // A lesson often keeps the files that its zip was made from beside it.
  const unpacked = new Map([...data.files.keys()].map((path) => [posix.basename(path), path]));
  for (const [file, bytes] of all.filter(([name]) => !ZIP.test(name))) {
    const twin = unpacked.get(posix.basename(file));
    if (twin && Buffer.from(bytes).equals(data.files.get(twin) ?? new Uint8Array())) {
      data.paths.set(file, twin);
    } else addFile(data, file, bytes);
  }
  return data;
}

/** Gives students a file of the lesson's, and returns its path from the workspace. */
export function addFile(data: Data, file: string, bytes: Uint8Array): string {
  const path = posix.join(data.place, file.replace(/^(episodes|learners)\//, ""));
  data.files.set(path, bytes);
  data.paths.set(file, path);
  return path;
}

/** As a file manager does, it makes a folder for a zip that does not hold exactly one. */
function unpack(data: Data, file: string, zip: Uint8Array): void {
  const entries = [...unzip(zip, posix.basename(file), STARTING_FILES)];
  const [top = "", ...others] = new Set(entries.map(([path]) => path.replace(/\/.*/s, "/")));
  const hasFolder = others.length === 0 && top.endsWith("/");
  const folder = posix.join(data.place, hasFolder ? "" : posix.basename(file).replace(ZIP, ""));
  for (const [path, bytes] of entries) data.files.set(posix.join(folder, path), bytes);
  data.paths.set(file, hasFolder ? posix.join(folder, top.slice(0, -1)) : folder);
}

import { readdir, readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { LabError } from "@shellyard/protocol";
import { z } from "zod";
import { importLimiter } from "../format/exercise/bundle.ts";
import {
  type Files,
  isClutter,
  normalizeText,
  STARTING_FILES,
  textOf,
} from "../format/files/files.ts";
import { describeMistake, type Mistake } from "../format/files/mistake.ts";
import { scalar } from "../format/schema/check-schema.ts";
import { listOf } from "../format/schema/list-of.ts";
import { parseYaml } from "../format/schema/located-yaml.ts";

export const CONFIG = "config.yaml";
export const INDEX = "index.md";
const PAGE = /\.R?md$/i;
/** `instructors` is not among them, so nothing in it can reach a course. */
const FOLDERS = ["episodes", "learners"] as const;
const TOP_FILES = /^(config\.yaml|index\.md|links\.md)$/;
export const CREDIT_FILES = /^(LICEN[CS]E|CITATION|AUTHORS)(\.\w+)?$/;

const pageList = listOf(z.array(scalar)).nullish();
const config = z.object({
  title: scalar,
  license: scalar.nullish(),
  source: scalar.nullish(),
  episodes: pageList,
  learners: pageList,
});

/** A lesson made with The Carpentries Workbench. Paths are from its top folder. */
export interface Lesson extends Omit<z.infer<typeof config>, "episodes" | "learners"> {
  files: Files;
  episodes: string[];
  learnerPages: string[];
}

/** Called for each thing that could not be converted. */
export type Report = (loss: Mistake) => void;

export async function readLesson(directory: string, report: Report): Promise<Lesson> {
  const files = await readFiles(directory, report);
  if (!files.has(CONFIG)) {
    const advice = "Give the top folder of a lesson made with The Carpentries Workbench.";
    throw new LabError("not_found", `There is no ${CONFIG} in ${directory}. ${advice}`);
  }
  const located = parseYaml(CONFIG, textIn(files, CONFIG), config);
  if ("mistakes" in located) {
    throw new LabError("invalid", located.mistakes.map(describeMistake).join("\n"));
  }

  /** As in the Workbench, a folder with no list gives all its pages, by name. */
  const pagesOf = (folder: (typeof FOLDERS)[number]): string[] => {
    const all = [...files.keys()].filter((it) => posix.dirname(it) === folder && PAGE.test(it));
    const listed = [...new Set(located.value[folder]?.map((name) => `${folder}/${name}`))];
    if (listed.length === 0) return all.sort();
    const source = textIn(files, CONFIG).split("\n");
    for (const page of listed.filter((it) => !all.includes(it))) {
      const line = source.findIndex((text) => text.includes(posix.basename(page))) + 1 || 1;
      report({ file: CONFIG, line, cause: `${page} is listed here, but there is no such page.` });
    }
    // The Workbench shows the set-up page whether or not it is listed.
    const shown = [...new Set([...all.filter(isSetupPage), ...listed])];
    for (const file of all.filter((it) => !shown.includes(it))) {
      report({ file, line: 1, cause: `${CONFIG} does not list this page, so it was left out.` });
    }
    return shown.filter((it) => all.includes(it));
  };
  const episodes = pagesOf("episodes");
  if (episodes.length === 0) throw new LabError("invalid", `${directory} has no episodes.`);
  return { ...located.value, files, episodes, learnerPages: pagesOf("learners") };
}

export function isSetupPage(path: string): boolean {
  return path.replace(PAGE, "") === "learners/setup";
}

/** Empty if there is no such file. */
export function textIn(files: Files, path: string): string {
  return textOf(normalizeText(files.get(path) ?? new Uint8Array()));
}

async function readFiles(directory: string, report: Report): Promise<Files> {
  const info = await stat(directory).catch(() => undefined);
  if (!info?.isDirectory()) throw new LabError("not_found", `There is no folder ${directory}.`);
  const files = new Map<string, Uint8Array>();
  const countFile = importLimiter();

  async function walk(prefix: string): Promise<void> {
    for (const entry of await readdir(join(directory, prefix), { withFileTypes: true })) {
      const file = prefix + entry.name;
      if (!prefix && file === "instructors") {
        report({ file, line: 1, cause: "The pages for instructors were left out." });
      }
      const isWanted = [TOP_FILES, CREDIT_FILES].some((names) => names.test(file));
      if (!prefix && !isWanted && !FOLDERS.some((folder) => folder === file)) continue;
      if (isClutter(STARTING_FILES + file)) continue;
      if (entry.isDirectory()) await walk(`${file}/`);
      else if (entry.isFile()) {
        countFile((await stat(join(directory, file))).size);
        files.set(file.normalize(), await readFile(join(directory, file)));
      } else report({ file, line: 1, cause: "This is a link or a special file. Put a copy here." });
    }
  }
  await walk("");
  return files;
}

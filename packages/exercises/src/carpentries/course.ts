import { posix } from "node:path";
import { stringify } from "yaml";
import { findExercises, slugFrom } from "../format/exercise/bundle.ts";
import { type Files, MANIFEST, STARTING_FILES } from "../format/files/files.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import type { Mistake } from "../format/files/mistake.ts";
import { asText, type Site } from "./addresses.ts";
import { type Data, placeData, placeNamedIn } from "./data.ts";
import {
  CONFIG,
  CREDIT_FILES,
  INDEX,
  isSetupPage,
  type Lesson,
  type Report,
  readLesson,
} from "./lesson.ts";
import { convertPage } from "./page.ts";
import { startingDirectory } from "./starting-directory.ts";

export interface CarpentriesOptions {
  /** The folder for the data, from the workspace. By default, the one that the set-up page names. */
  place?: string | undefined;
  /** Data that the lesson has learners fetch from elsewhere, by name. */
  downloads?: Files | undefined;
}

export interface ImportedCourse {
  /** The course's folder. */
  files: Files;
  episodes: { slug: string; directory: string }[];
  /** What was not carried over, in the lesson's files. */
  losses: Mistake[];
  /** What would keep a page from being pushed, and its dead links, in the course's files. */
  mistakes: Mistake[];
  warnings: Mistake[];
}

/** Makes a course of readings from a lesson that was made with The Carpentries Workbench. */
export async function importCarpentriesLesson(
  directory: string,
  { place, downloads = new Map() }: CarpentriesOptions = {},
): Promise<ImportedCourse> {
  const losses: Mistake[] = [];
  const report: Report = (loss) => losses.push(loss);
  const lesson = await readLesson(directory, report);
  const data = placeData(lesson, place ?? placeNamedIn(lesson), downloads, report);
  const site: Site = { lesson, data, slugs: slugsOf(lesson) };
  // Converting a page can add to the data, so all are converted before any is written.
  const pages = [...site.slugs].map(([file, slug]) => ({
    file,
    slug,
    ...convertPage(file, site, report),
  }));
  const setup = lesson.learnerPages.find(isSetupPage);
  if (setup && data.files.size === 0) {
    const cause = "The lesson holds no data. If learners download some, give it with --data.";
    report({ file: setup, line: 1, cause });
  }
  if (!lesson.license)
    report({
      file: CONFIG,
      line: 1,
      cause: "No licence is named. Check that you may use the lesson.",
    });

  const files = new Map([...lesson.files].filter(([path]) => CREDIT_FILES.test(path)));
  const episodes: ImportedCourse["episodes"] = [];
  for (const { file, slug, title, markdown, figures, commands } of pages) {
    const own = new Map(figures);
    let fields = {};
    if (lesson.episodes.includes(file)) {
      // Each episode goes on from the student's files, as in a workshop, for as long as a project can.
      const continues =
        episodes.length % EXERCISE_LIMITS.projectSteps ? episodes.at(-1)?.slug : undefined;
      const start =
        startingDirectory(commands, data.files.keys()) ?? episodes.at(-1)?.directory ?? ".";
      if (!continues) for (const [path, bytes] of data.files) own.set(STARTING_FILES + path, bytes);
      fields = { continues, directory: start };
      episodes.push({ slug, directory: start });
    }
    const text = [file === setup && nothingToInstall(data), markdown, "---", creditFor(lesson)];
    own.set(
      MANIFEST,
      Buffer.from(
        `---\n${stringify({ title, ...fields })}---\n\n${text.filter(Boolean).join("\n\n")}\n`,
      ),
    );
    for (const [path, bytes] of own) files.set(`${slug}/${path}`, bytes);
  }
  files.set(
    "course.yaml",
    Buffer.from(
      stringify(outlineOf(lesson, [...site.slugs.values()]), { aliasDuplicateObjects: false }),
    ),
  );

  losses.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  return { files, episodes, losses, ...review(files) };
}

/** The pages in the order in which a learner meets them, each with a name of its own. */
function slugsOf({ files, episodes, learnerPages }: Lesson): Map<string, string> {
  const front = [...(files.has(INDEX) ? [INDEX] : []), ...learnerPages.filter(isSetupPage)];
  const slugs = new Map<string, string>();
  for (const page of new Set([...front, ...episodes, ...learnerPages])) {
    const name = page === INDEX ? "summary" : slugFrom(posix.parse(page).name);
    slugs.set(page, [...slugs.values()].includes(name) ? `${name}-${slugs.size + 1}` : name);
  }
  return slugs;
}

/** The assignment has no date, so it is a draft until the instructor gives it one. */
function outlineOf({ title }: Lesson, exercises: string[]): object {
  return {
    title,
    units: [{ title, summary: "The lesson's pages, in order.", exercises }],
    assignments: [{ id: slugFrom(title).toLowerCase().slice(0, 80), title, exercises }],
  };
}

function nothingToInstall({ files, place }: Data): string {
  const where =
    files.size > 0 ? ` Each episode has the data in \`${posix.join("~", place)}\`.` : "";
  return `::: note\nThis page is about your own computer. In the lab, the shell is ready.${where}\n:::`;
}

/** An open licence asks for the source, the licence and word of any change, wherever the text is read. */
function creditFor({ title, source, license }: Lesson): string {
  const name = source && URL.canParse(source) ? `[${asText(title)}](<${source}>)` : asText(title);
  const [, terms, version] = /^CC[- ](BY[A-Z-]*)[- ](\d\.\d)$/.exec(license ?? "") ?? [];
  const deed = `https://creativecommons.org/licenses/${terms?.toLowerCase()}/${version}/`;
  const under = license ? `, under ${terms ? `[${license}](${deed})` : asText(license)}` : "";
  return `From ${name}, by its authors${under}. Changed to fit this lab.`;
}

function review(files: Files): Pick<ImportedCourse, "mistakes" | "warnings"> {
  const found = findExercises(files, "course");
  const within = (folder: string, all: Mistake[]): Mistake[] =>
    all.map((it) => ({ ...it, file: posix.join(folder, it.file) }));
  return {
    mistakes: found.flatMap((it) => (it.ok ? [] : within(it.folder, it.mistakes))),
    warnings: found.flatMap((it) => (it.ok ? within(it.folder, it.exercise.warnings) : [])),
  };
}

import { mkdir, readdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve } from "node:path";
import { importCarpentriesLesson } from "@shellyard/exercises/carpentries";
import {
  describeMistake,
  EXERCISE_LIMITS,
  type Files,
  type Mistake,
} from "@shellyard/exercises/format";
import { plural, revealInvisible } from "@shellyard/protocol";
import { readUpload } from "../../remote/shared/files.ts";
import type { ImportFlags } from "./command.ts";

export async function importLesson(lesson: string, flags: ImportFlags): Promise<void> {
  const folder = flags.into ?? `${basename(resolve(lesson))}-course`;
  if ((await readdir(folder).catch(() => [])).length > 0) {
    throw new Error(`${folder} is not empty. Name a new folder with --into.`);
  }
  const downloads = new Map<string, Uint8Array>();
  for (const file of flags.data ?? []) {
    downloads.set(basename(file), await readUpload(file, EXERCISE_LIMITS.exerciseBytes));
  }
  const place = flags.dataIn === undefined ? undefined : placeFrom(flags.dataIn);
  const course = await importCarpentriesLesson(lesson, { place, downloads });
  await writeFolder(folder, course.files);

  console.log(`Made ${folder}, with ${plural(course.episodes.length, "episode")}:`);
  for (const { slug, directory } of course.episodes) {
    console.log(revealInvisible(`  ${slug} starts in ${posix.join("~", directory)}`));
  }
  list("Not carried over:", lesson, course.losses);
  list("Links that lead nowhere:", folder, course.warnings);
  list("To mend before you push:", folder, course.mistakes);
  console.log(`\nTo put it in a course, run: shellyard course push ${folder}`);
  if (course.mistakes.length > 0) process.exitCode = 1;
}

/** The user's own shell may have turned `~` into their home. */
function placeFrom(given: string): string {
  const typed = `${given}/`.startsWith(`${homedir()}/`)
    ? `~${given.slice(homedir().length)}`
    : given;
  const place = posix.normalize(typed.replace(/^~(?=\/|$)/, "."));
  if (!/^(\/|\.\.(\/|$))/.test(place)) return place;
  throw new Error(
    `--data-in must be a folder in the student's home, such as Desktop, not ${given}.`,
  );
}

async function writeFolder(folder: string, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

function list(heading: string, folder: string, remarks: Mistake[]): void {
  if (remarks.length > 0) console.log(`\n${heading}`);
  for (const remark of remarks) {
    console.log(
      revealInvisible(`  ${describeMistake({ ...remark, file: join(folder, remark.file) })}`),
    );
  }
}

import { posix } from "node:path";
import { kindOf } from "../language/noun-phrase.ts";
import { CREATE, FILE, FOLDER, INSIDE, mentions, WISH, WITH_TEXT } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import { type Entry, entryAt } from "../scene/scene.ts";
import { argument, select } from "../scene/selection.ts";
import { type Action, type Skill, skill } from "./skill.ts";

/** Puts `mkdir -p` before a command whose files go in a folder that is not there yet. */
export function withParents(command: string, entries: Entry[], { scene }: Reading): string {
  const parents = new Set(entries.map((entry) => posix.dirname(entry.path)));
  const missing = [...parents].filter(
    (path) => !entryAt(scene, path).kind && path.startsWith(`${scene.cwd}/`),
  );
  const mkdir = `mkdir -p ${missing.map((path) => argument(scene, path)).join(" ")}`;
  return missing.length > 0 ? `${mkdir} && ${command}` : command;
}

function makeFolders([first, ...others]: Entry[], { scene }: Reading): Action | undefined {
  if (!first) return undefined;
  const folders = select(scene, first, ...others);
  const existing = folders.entries.every(
    (entry) => entryAt(scene, entry.path).kind === "directory",
  );
  const lenient = folders.entries.some(
    ({ path }) =>
      entryAt(scene, path).kind === "directory" || !entryAt(scene, posix.dirname(path)).kind,
  );
  const note = " `-p` also makes any missing parent, and accepts a folder that is already there.";
  return {
    command: `mkdir ${lenient ? "-p " : ""}${folders.args}`,
    why: `\`mkdir\` makes a directory, which is another word for a folder.${lenient ? note : ""}`,
    report: () =>
      existing
        ? `${folders.label} was already there.`
        : `I created the folder${others.length > 0 ? "s" : ""} ${folders.label}.`,
    changes: true,
    about: folders.entries,
    next: [`Go into ${folders.said}`, `Create a file called hello.txt in ${folders.said}`],
  };
}

function makeFiles([first, ...others]: Entry[], reading: Reading): Action | undefined {
  if (!first) return undefined;
  const files = select(reading.scene, first, ...others);
  const existing = files.entries.every((entry) => entryAt(reading.scene, entry.path).kind);
  return {
    command: withParents(`touch ${files.args}`, files.entries, reading),
    why: "`touch` makes an empty file. On a file that exists, it only updates the date.",
    report: () =>
      existing
        ? `${files.label} was already there, and keeps its contents.`
        : `I created ${files.label}, with nothing in it yet.`,
    changes: true,
    about: files.entries,
    next: [`Add "hello" to ${files.said}`, "List the files with details"],
  };
}

function make(entries: Entry[], reading: Reading): Action | undefined {
  const typed = entries.map(
    ({ path, kind }): Entry => ({
      path,
      kind: kind ?? (/\.\w+$/.test(path) ? "file" : "directory"),
    }),
  );
  const folders = makeFolders(
    typed.filter(({ kind }) => kind === "directory"),
    reading,
  );
  const files = makeFiles(
    typed.filter(({ kind }) => kind === "file"),
    reading,
  );
  if (!folders || !files) return folders ?? files;
  const touch = files.command.replace(
    `mkdir -p ${folders.command.replace(/^mkdir (?:-p )?/, "")} && `,
    "",
  );
  return {
    ...folders,
    command: `${folders.command} && ${touch}`,
    why: `${folders.why} ${files.why}`,
    report: (output) => `${folders.report(output)} ${files.report(output)}`,
  };
}

const unnamed = skill(
  [
    `(?:${CREATE}|${WISH}) (?:an? |another )?(?:new |empty |text )*(?<noun>file|folder|directory)(?: for (?:(?!called|named).)+?)?(?<place> ${INSIDE} \\S+| here)?`,
  ],
  ({ noun = "", place = "" }, { literals }) => {
    const complete = (name: string): string =>
      `Create a ${noun} called ${name}${literals.written(place)}`;
    const example = kindOf(noun) === "file" ? "notes.txt" : "notes";
    throw new Question(`What should the ${noun} be called?`, [complete(example)], complete);
  },
);

const folderWithContents = skill(
  [`${CREATE} (?<what>.*${FOLDER}.*?),? ${WITH_TEXT} (?<contents>.+?)(?: in it| inside(?: it)?)?`],
  ({ what = "", contents = "" }, reading) => {
    const [folder, ...others] = reading.fresh(what) ?? [];
    if (folder?.kind !== "directory" || others.length > 0) return undefined;
    const inside = reading.fresh(contents, folder.path);
    return inside?.every(({ certain }) => certain) ? make([folder, ...inside], reading) : undefined;
  },
);

const create = skill(
  [
    `${CREATE} (?<what>.+)`,
    `${WISH} (?<what>(?:an?|another) .+)`,
    `(?<what>(?:a )?new (?:${FILE}|${FOLDER}) .+)`,
  ],
  ({ what = "" }, reading) => {
    if (new RegExp(` ${WITH_TEXT} `, "i").test(what)) return undefined;
    const entries = reading.fresh(what);
    if (!entries) return undefined;
    // "add milk" and "put a.txt in docs" create nothing: these verbs need the word file or folder.
    const vague = !/^(?:create|make|touch|mkdir)/i.test(reading.clause);
    if (vague && !entries.every(({ kind }) => kind)) return undefined;
    if (mentions(reading.clause, "touch"))
      return makeFiles(
        entries.map(({ path }) => ({ path, kind: "file" })),
        reading,
      );
    if (entries.every(({ certain }) => certain) || mentions(reading.clause, "mkdir"))
      return make(entries, reading);
    if (what.includes(" ") && !mentions(what, INSIDE)) return undefined;
    const name = reading.literals.written(what);
    throw new Question("Should that be a folder or a file?", [
      `Create a folder called ${name}`,
      `Create a file called ${name}`,
    ]);
  },
);

export const CREATE_THINGS: Skill[] = [unnamed, folderWithContents, create];

import { posix } from "node:path";
import { code, resolvePath } from "@shellyard/agent";
import { Question } from "../grammar/question.ts";
import {
  type Context,
  deferred,
  implied,
  oneOf,
  only,
  optional,
  phrase,
  type Result,
  rule,
} from "../grammar/rule.ts";
import { CALLED, CONTENTS, CREATE, FOLDER, INTO, WANT } from "../grammar/vocabulary.ts";
import type { Words } from "../grammar/words.ts";
import { anyFolder, bareName, givenName, newEntry, outputFile } from "../phrases/new-names.ts";
import { existing, file, fileOrFolder, folder } from "../phrases/one-path.ts";
import { paths } from "../phrases/paths.ts";
import { listed, spoken } from "../prose/prose.ts";
import { similarPaths } from "../workspace/names.ts";
import { argument, type Selection, select, selectAll } from "../workspace/selection.ts";
import { isWithin } from "../workspace/workspace.ts";
import { type Action, type Skill, writing } from "./action.ts";

type Program = "cp" | "mv";

async function transfer(
  program: Program,
  sources: Selection,
  target: string,
  arrivals: readonly string[],
  { workspace }: Context,
): Promise<Action> {
  const isDeep = program === "cp" && sources.entries.some(({ kind }) => kind === "directory");
  const writes = arrivals.map((path, index) => ({ path, kind: sources.entries[index]?.kind }));
  const command = `${program} ${isDeep ? "-r " : ""}${sources.args} ${target}`;
  const action = await writing(command, writes, workspace);
  const removes = program === "mv" ? sources.entries : [];
  return { ...action, effects: { ...action.effects, removes }, next: ["List the files here"] };
}

/** The sources go inside a folder, and keep their names. */
async function toFolder(
  program: Program,
  chosen: Selection,
  place: Selection,
  context: Context,
): Promise<Result<Action>> {
  const { path: destination } = place.first;
  // "move everything into docs" does not mean docs itself.
  const rest = chosen.entries.filter(
    ({ path, kind }) =>
      !kind || (!isWithin(path, destination) && posix.dirname(path) !== destination),
  );
  // The shell expands a pattern after `mkdir` has run, so it could match the new folder too.
  const mayMatchPlace = !place.first.kind && /\*(?: |$)/.test(chosen.args);
  const isUnchanged = rest.length === chosen.entries.length && !mayMatchPlace;
  const sources = isUnchanged ? chosen : selectAll(context.workspace, rest);
  if (!sources)
    return new Question(`${chosen.label} cannot go into ${place.label} from where it is.`);
  const arrivals = rest.map(({ path }) => posix.join(destination, posix.basename(path)));
  const target = /(?:^|\/)\.{0,2}$/.test(place.args) ? place.args : `${place.args}/`;
  return transfer(program, sources, target, arrivals, context);
}

/** One source gets a new path. */
async function toPath(
  program: Program,
  source: Selection,
  path: string,
  context: Context,
): Promise<Result<Action>> {
  const target = select(context.workspace, await context.workspace.entry(path));
  if (source.entries.length > 1)
    return new Question(`${source.label} cannot all become ${target.label}. Give me a folder.`);
  if (target.first.kind === "directory" || path === source.first.path)
    return new Question(`There is already a ${target.label}. Choose another name.`);
  if (isWithin(source.first.path, path))
    return new Question(`${source.label} cannot go inside itself.`);
  return transfer(program, source, argument(context.workspace, path), [path], context);
}

/** A bare new name beside the source, or a path from the working directory. */
function besides(source: Selection, name: string, { workspace }: Context): string {
  return resolvePath(name.includes("/") ? workspace.cwd : posix.dirname(source.first.path), name);
}

/** A destination that does not exist, and whose name does not show whether it is a folder. */
async function toUnknown(
  program: Program,
  { sources, words, isTo }: { sources: Selection; words: Words; isTo: boolean },
  context: Context,
): Promise<Result<Action>> {
  const { workspace } = context;
  const entry = await newEntry(words, context);
  if (!entry || entry instanceof Question || entry.kind) return undefined;
  const place = select(workspace, await workspace.entry(entry.path));
  const isOne = sources.entries.length === 1 && !sources.args.includes("*");
  if (isOne && isTo && sources.first.kind === "directory" && program === "cp")
    return toPath(program, sources, entry.path, context);
  if (place.first.kind) return toPath(program, sources, entry.path, context);
  const similar = await similarPaths(workspace, entry.path);
  if (similar.length === 0 && !(isOne && isTo)) return toFolder(program, sources, place, context);
  const offer =
    similar.length > 0 ? `Do you mean ${listed(similar.map(code), "or")}` : "Is it a new name";
  return new Question(`There is no folder ${place.label}. ${offer}, or should I make the folder?`, {
    about: words,
    options: [`a new folder called ${place.said}`, ...similar.map(spoken)],
    next: isOne && program === "mv" ? [`Rename ${sources.said} to ${place.said}`] : [],
  });
}

const WHOLE = `[(and|with) (everything in it|[all] its ${CONTENTS})]`;
const COPY_OF = `(${CREATE}|save|keep|put|${WANT}) (a|another) (copy|duplicate|backup [copy]) of`;
const destination = oneOf(
  phrase(anyFolder, `${INTO} <it>`),
  rule({ place: implied(folder, "there") }, ["[over] there"], ({ place }) => place),
  rule({ place: implied(folder, "here") }, ["[over|back] here"], ({ place }) => place),
);
const newName = phrase(givenName, `[a [new] (file|${FOLDER}) ${CALLED}] <it>`);

function skillFor(program: Program, verb: string): Skill {
  const start = `${verb} <sources> ${WHOLE}`;
  return oneOf<Action>(
    rule({ sources: paths, place: destination }, [`${start} <place>`], (said, context) =>
      toFolder(program, said.sources, said.place, context),
    ),
    rule(
      { sources: paths },
      [`${start} up [(one|a) (level|${FOLDER})]`],
      ({ sources }, context) => {
        const { workspace } = context;
        const path = posix.resolve(sources.first.path, "../..");
        return toFolder(program, sources, select(workspace, { path, kind: "directory" }), context);
      },
    ),
    rule(
      { sources: fileOrFolder, place: optional(anyFolder), name: newName },
      [`${start} [${INTO} <place>] (as|${CALLED}) <name>`],
      ({ sources, place, name }, context) => {
        const path = place ? resolvePath(place.first.path, name) : besides(sources, name, context);
        return toPath(program, sources, path, context);
      },
    ),
    rule(
      { sources: paths, target: only(newEntry, ({ kind }) => kind === "file") },
      [`${start} (to|into) <target>`],
      (said, context) => toPath(program, said.sources, said.target.path, context),
    ),
    rule(
      { sources: paths, words: (words: Words) => words, isTo: "flag" },
      [`${start} (to #isTo|into) <words>`],
      (said, context) => toUnknown(program, said, context),
    ),
  );
}

const copyBeside = rule(
  { source: fileOrFolder, isBackup: "flag" },
  [
    `(${CREATE}|save|keep) (a copy|a backup [copy] #isBackup) of <source>|duplicate <source>`,
    "((back up|backup) <source>|back <source> up) #isBackup",
  ],
  ({ source, isBackup }, context) => {
    const { dir, name, ext } = posix.parse(source.first.path);
    const copy = isBackup ? `${name}${ext}.bak` : `${name}-copy${ext}`;
    return toPath("cp", source, posix.join(dir, copy), context);
  },
);

const copyText = rule(
  { source: file, target: outputFile },
  [`copy the ${CONTENTS} of <source> (to|into) <target>`],
  ({ source, target }, context) => toPath("cp", source, target.first.path, context),
);

/** In "rename it to .md", that is only the ending of the name. */
const wholeName = only(bareName, (name) => !/^\.\w{1,4}$/.test(name));

const rename = rule(
  { source: fileOrFolder, name: oneOf(wholeName, spacedName) },
  [
    "rename <source> (to|as|into|so [that] it is (called|named)) <name>",
    "change (the name of <source>|<source> ['s] name) to <name>",
    "give <source> the [new] name <name>|<source> should be (called|named) <name>",
  ],
  ({ source, name }, context) => toPath("mv", source, besides(source, name, context), context),
);

/** Several words where a name should be, of which it has to be asked how many are the name. */
function spacedName(words: Words): Result<string> {
  const name = givenName(words);
  return name instanceof Question ? name : undefined;
}

/** "put" moves only a file that exists into a folder: "put hello in a.txt" is about text. */
const put = rule(
  { sources: existing(paths), place: destination },
  ["(put|place|drop) <sources> <place>"],
  ({ sources, place }, context) => toFolder("mv", sources, place, context),
);

const moveOut = rule(
  { place: folder, sources: deferred(paths) },
  ["(move|take) <sources> out of <place>"],
  async ({ place, sources }, context) => {
    const inside = await sources(place.first.path);
    if (!inside || inside instanceof Question) return inside;
    const parent = { path: posix.dirname(place.first.path), kind: "directory" } as const;
    return toFolder("mv", inside, select(context.workspace, parent), context);
  },
);

export const copyOrMove: Skill = oneOf<Action>(
  copyBeside,
  copyText,
  skillFor("cp", `(copy|cp|duplicate|back up|backup|${COPY_OF})`),
  rename,
  moveOut,
  skillFor("mv", "(move|mv|transfer|relocate)"),
  put,
);

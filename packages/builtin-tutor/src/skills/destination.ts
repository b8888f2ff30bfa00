import { posix } from "node:path";
import { resolvePath } from "@shellyard/agent";
import { CALLED, cuts, INTO, mentions } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import type { Entry } from "../scene/scene.ts";
import { type Selection, select } from "../scene/selection.ts";
import { withParents } from "./create.ts";
import type { Action } from "./skill.ts";

type Program = "cp" | "mv";
interface Destination {
  place: Selection;
  /** The sources go inside it, and keep their names. */
  isFolder: boolean;
}

/** What a changing command is to act on. An empty match is said, not run. */
export function sourcesOf(phrase: string | undefined, reading: Reading): Selection | undefined {
  const found = reading.find(phrase);
  if (found?.entries.length === 0)
    throw new Question(`Nothing matches ${found.label}, so there is nothing to do.`);
  return found;
}

export function transfer(
  program: Program,
  chosen: Selection,
  { place, isFolder }: Destination,
  reading: Reading,
): Action | undefined {
  // "move everything into docs" does not mean docs itself.
  const [first, ...others] = chosen.entries.filter(({ path }) => path !== place.first.path);
  if (!first) return undefined;
  const sources =
    others.length + 1 === chosen.entries.length ? chosen : select(reading.scene, first, ...others);
  const results = sources.entries.map(
    ({ path, kind }): Entry => ({
      path: isFolder ? posix.join(place.first.path, posix.basename(path)) : place.first.path,
      kind,
    }),
  );
  const recursive = program === "cp" && sources.entries.some(({ kind }) => kind === "directory");
  const target = isFolder && !place.args.endsWith(".") ? `${place.args}/` : place.args;
  const renames = !isFolder && posix.dirname(first.path) === posix.dirname(place.first.path);
  const verb = program === "cp" ? "copied" : renames ? "renamed" : "moved";
  return {
    command: withParents(
      `${program} ${recursive ? "-r " : ""}${sources.args} ${target}`,
      results,
      reading,
    ),
    why:
      program === "cp"
        ? `\`cp\` copies, and leaves the original as it is.${recursive ? " `-r` takes a folder with all that is in it." : ""}`
        : "`mv` moves a file or folder. Renaming is the same thing: a move to a new name.",
    report: () => `I ${verb} ${sources.label} to ${place.label}.`,
    changes: true,
    about: results,
    original: first.path,
    folder: isFolder ? place.first.path : undefined,
    next: [isFolder ? `List the files in ${place.said}` : "List the files here"],
  };
}

function destination(
  phrase: string,
  joint: string,
  sources: Selection,
  reading: Reading,
): Destination | undefined {
  const naming = /^(?:as|.*(?:call|name|title).*)$/i.test(joint);
  const [, folderPhrase, newName] =
    /^(.+?),? (?:as|and (?:call|name) it|(?:but )?(?:named|called)) (\S+)$/i.exec(phrase) ?? [];
  const renamedIn = reading.one(folderPhrase, "directory");
  if (renamedIn?.first.kind && newName) {
    return {
      place: reading.at(resolvePath(renamedIn.first.path, reading.literals.value(newName))),
      isFolder: false,
    };
  }
  const folder = naming ? undefined : reading.one(phrase, "directory");
  if (folder?.first.kind) return { place: folder, isFolder: true };
  const [named, ...others] =
    reading.fresh(phrase, naming ? posix.dirname(sources.first.path) : undefined) ?? [];
  if (!named || others.length > 0) return undefined;
  const place = reading.at(named.path);
  const single = sources.entries.length === 1;
  if (single && (naming || (sources.first.kind === "directory" && /^to$/i.test(joint))))
    return { place, isFolder: false };
  if (named.kind === "directory" || !single) return { place, isFolder: true };
  if (named.certain || place.first.kind || !/\.\w+$/.test(sources.first.path))
    return { place, isFolder: false };
  if (!/^to$/i.test(joint)) return { place, isFolder: true };
  throw new Question(
    `There is no folder ${place.label} yet. Should I make one, or is that the file's new name?`,
    [
      reading.reworded(phrase, `a new folder called ${place.said}`),
      reading.reworded(phrase, `a file called ${place.said}`),
    ],
  );
}

export function copyOrMove(program: Program, rest: string, reading: Reading): Action | undefined {
  const phrase = rest
    .replace(/ (?:back |over )?(here|there|up(?: (?:one|a) \w+)?)$/i, " to $1")
    .replace(/ (to|in|into) to /i, " $1 ")
    .replace(/,? (?:and|with) (?:everything in it|all its contents|its contents)/i, "");
  for (const [what, joint, where] of cuts(phrase, `(?:back |up )?${INTO}|as|${CALLED}`)
    .toReversed()
    .toSorted((a, b) => rank(a[1]) - rank(b[1]))) {
    const sources = sourcesOf(what.replace(/,$/, ""), reading);
    if (!sources) continue;
    const target = destination(where, joint, sources, reading);
    // "put hello in notes.txt" is about text, whatever files there are.
    if (
      !/^(?:move|mv)/i.test(reading.clause) &&
      program === "mv" &&
      !(target?.isFolder && sources.first.kind)
    )
      continue;
    if (target) return transfer(program, sources, target, reading);
  }
  return undefined;
}

/** In "a.txt in docs to old" and "a.txt to old in docs" alike, "to" is what parts the two. */
function rank(joint: string): number {
  return mentions(joint, "to|into|onto") ? 0 : 1;
}

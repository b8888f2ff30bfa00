import { posix } from "node:path";
import { CALLED, COPY, CREATE, LITERAL, MOVE, mentions } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import { childrenOf } from "../scene/scene.ts";
import type { Selection } from "../scene/selection.ts";
import { copyOrMove, transfer } from "./destination.ts";
import { type Skill, skill } from "./skill.ts";

function askWhere(verb: string, sources: Selection, reading: Reading): never {
  const complete = (place: string): string => `${verb} ${sources.said} to ${place}`;
  const folders = childrenOf(reading.scene, reading.scene.cwd).filter(
    ({ kind, path }) => kind === "directory" && path !== sources.first.path,
  );
  const choices = folders.slice(0, 2).map(({ path }) => complete(reading.at(path).said));
  throw new Question(
    `Where should ${sources.label} go? Give me a folder or a new name.`,
    choices,
    complete,
  );
}

const copy = skill(
  [
    `(?:${CREATE}|save|keep|put|take|i (?:need|want)) (?:an? |another )?(?:backup copy|copy|duplicate|back-? ?up) of (?<rest>.+)`,
    `(?:${COPY}|back ?up) (?:the contents of )?(?<rest>.+)`,
    "back (?<rest>.+) up",
  ],
  ({ rest = "" }, reading) => {
    const action = copyOrMove("cp", rest, reading);
    const source = action ? undefined : reading.one(rest);
    if (!source) return action;
    if (/^(?:copy|cp) /i.test(reading.clause)) askWhere("Copy", source, reading);
    const { dir, name, ext } = posix.parse(source.first.path);
    const backup = mentions(reading.clause, "back|backup|back-up");
    const path = backup ? `${source.first.path}.bak` : posix.join(dir, `${name}-copy${ext}`);
    return transfer("cp", source, { place: reading.at(path), isFolder: false }, reading);
  },
);

const rename = skill(
  [
    "rename (?<what>.+?),? (?:to|as|into|so (?:that )?it(?: is|['’]s) (?:called|named)) (?:be (?:called |named )?)?(?<name>.+)",
    "change the (?:file ?)?name of (?<what>.+?) (?:to|into) (?<name>.+)",
    "change (?<what>its) name to (?<name>.+)",
    "change (?<what>.+?)(?:['’]s)? name to (?<name>.+)",
    "give (?<what>.+?) (?:the|a) (?:new )?name[:,]? (?<name>.+)",
    "(?:i (?:want|would like) )?(?<what>.+?) (?:should|to) be (?:called|named|renamed(?: to)?) (?<name>.+)",
    `change (?<what>${LITERAL}) (?:to|into) (?<name>${LITERAL})`,
    "(?:rename|call) (?<what>.+) (?<name>\\S+)",
  ],
  ({ what = "", name = "" }, reading) => {
    const source = reading.one(what.replace(/^its$/i, "it"));
    if (!source) return undefined;
    const base = reading.literals.value(name).includes("/")
      ? undefined
      : posix.dirname(source.first.path);
    const [named] = reading.fresh(name, base) ?? [];
    if (!named) return undefined;
    const place = reading.at(named.path);
    if (place.first.kind === "directory") {
      throw new Question(
        `There is already a folder called ${place.label}. Choose another name, or move it inside.`,
        [`Move ${source.said} into ${place.said}`],
      );
    }
    return transfer("mv", source, { place, isFolder: false }, reading);
  },
);

const renameToWhat = skill(["rename (?<what>.+)"], ({ what }, reading) => {
  const source = reading.one(what);
  if (!source) return undefined;
  throw new Question(
    `What should the new name of ${source.label} be?`,
    [],
    (name) => `Rename ${source.said} to ${name}`,
  );
});

const move = skill([`(?:${MOVE}|bring) (?<rest>.+)`], ({ rest = "" }, reading) => {
  const outOf = /^(.+) out of (?!.* (?:to|into) )(.+)$/i.exec(rest);
  const folder = reading.one(outOf?.[2], "directory");
  const inside = folder && reading.find(outOf?.[1], undefined, folder.first.path);
  if (inside)
    return transfer(
      "mv",
      inside,
      { place: reading.at(posix.dirname(folder.first.path)), isFolder: true },
      reading,
    );
  const action = copyOrMove("mv", rest, reading);
  const source =
    action || !mentions(reading.clause, "move")
      ? undefined
      : reading.one(rest.replace(/ somewhere(?: else)?$/i, ""));
  return source ? askWhere("Move", source, reading) : action;
});

const link = skill(
  [
    `${CREATE} an? (?:symbolic link|symlink|soft link|link|shortcut) ${CALLED} (?<name>.+?) (?:(?:that points|pointing) )?(?:to|at) (?<what>.+)`,
    `${CREATE} an? (?:symbolic link|symlink|soft link|link|shortcut) to (?<what>.+?),? ${CALLED} (?<name>.+)`,
  ],
  ({ what, name = "" }, reading) => {
    const [target, [named] = []] = [reading.one(what), reading.fresh(name)];
    if (!target || !named) return undefined;
    const made = reading.at(named.path, "file");
    return {
      command: `ln -s${posix.dirname(named.path) === reading.scene.cwd ? "" : "r"} ${target.args} ${made.args}`,
      why: "`ln -s` makes a symbolic link: a name that points at another path.",
      report: () => `${made.label} now points at ${target.label}.`,
      changes: true,
      about: made.entries,
    };
  },
);

export const TRANSFER: Skill[] = [link, copy, rename, renameToWhat, move];

import { posix } from "node:path";
import { Question } from "../grammar/question.ts";
import { oneOf, only, optional, rule } from "../grammar/rule.ts";
import { ASK, CALLED, CONTENTS, CREATE, IN, SHOW } from "../grammar/vocabulary.ts";
import { anyFolder, newEntry } from "../phrases/new-names.ts";
import { file } from "../phrases/one-path.ts";
import { paths } from "../phrases/paths.ts";
import { select } from "../workspace/selection.ts";
import { isWithin } from "../workspace/workspace.ts";
import { type Action, type Skill, showing } from "./action.ts";

const ARCHIVE_NAME = /\.(?:zip|tar|tgz|tar\.(?:gz|bz2|xz))$/;
const archive = only(file, ({ first }) => ARCHIVE_NAME.test(first.path));

const AN_ARCHIVE =
  "[a|an] [new] [compressed] (zip (file|archive) #isZip|(tar|tar.gz) (file|archive) #isTar|tarball #isTar|archive)";
const PACK = "(zip #isZip|tar #isTar|compress|pack|bundle)";

const pack = rule(
  { sources: paths, name: optional(newEntry), isZip: "flag", isTar: "flag", mustShow: "flag" },
  [
    `${CREATE} ${AN_ARCHIVE} [[${CALLED}] <name>] (of|from|containing) <sources> [${CALLED} <name>]`,
    `(${PACK} [up]|put) <sources> (into|in) ${AN_ARCHIVE} [[${CALLED}] <name>]`,
    `${PACK} [up] <sources> [up] [(into|to|as) <name> #mustShow]`,
    "archive <sources> (into|to|as) <name> #mustShow",
  ],
  async ({ sources, name, isZip, isTar, mustShow }, { workspace }) => {
    const isOne = sources.entries.length === 1;
    const stem = isOne ? posix.parse(sources.first.path).name : "archive";
    const base = name?.path ?? posix.join(workspace.cwd, stem);
    const hasEnding = ARCHIVE_NAME.test(base);
    // "pack a.txt into backup" may mean a folder, and "zip it as a.tar" contradicts itself.
    if (!hasEnding && (mustShow || name?.kind)) return undefined;
    const path = hasEnding ? base : `${base}${isZip ? ".zip" : ".tar.gz"}`;
    if (path.endsWith(".zip") ? isTar : isZip) return undefined;
    const target = select(workspace, { path, kind: "file" });
    if (sources.entries.some((source) => isWithin(source.path, path)))
      return new Question(`${target.label} would be inside what it packs. Name the files to pack.`);
    const compression = /gz$/.test(path) ? "z" : path.endsWith(".tar") ? "" : "a";
    const program = path.endsWith(".zip") ? "zip -r" : `tar -c${compression}f`;
    return {
      command: `${program} ${target.args} ${sources.args}`,
      effects: { writes: target.entries },
      next: [`What is in ${target.said}?`],
    };
  },
);

const unpack = rule(
  { archive, place: optional(anyFolder), name: optional(only(newEntry, ({ kind }) => !kind)) },
  [
    `(extract|unpack|unzip|untar|decompress|uncompress) [(everything|[all] the (files|${CONTENTS})) (from|of|in)] ` +
      "<archive> [(into|to) (<place>|<name>)|here]",
  ],
  ({ archive, place, name }, { workspace }): Action => {
    const target = place ?? (name && select(workspace, name));
    const isZip = archive.first.path.endsWith(".zip");
    const mkdir = target && !target.first.kind && !isZip ? `mkdir -p ${target.args} && ` : "";
    const where = target ? ` ${isZip ? "-d" : "-C"} ${target.args}` : "";
    return {
      command: `${mkdir}${isZip ? "unzip" : "tar -xvf"} ${archive.args}${where}`,
      effects: { writes: target ? [{ path: target.first.path, kind: "directory" }] : [] },
      report: showing(`From ${archive.label} I unpacked`, `${archive.label} holds nothing.`),
    };
  },
);

const listArchive = rule(
  { archive },
  [
    `(${ASK}|(what|which) files are) [the] (${CONTENTS} of|[files] ${IN}) <archive>`,
    `${SHOW} <archive>|what does <archive> contain`,
  ],
  ({ archive }): Action => ({
    command: `${archive.first.path.endsWith(".zip") ? "unzip -l" : "tar -tf"} ${archive.args}`,
    report: showing(`${archive.label} holds`, `${archive.label} holds nothing.`),
    next: [`Extract ${archive.said} into unpacked`],
  }),
);

export const archives: Skill = oneOf<Action>(unpack, pack, listArchive);

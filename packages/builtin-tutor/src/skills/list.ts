import { ASK, FOLDER, INSIDE, mentions, SHOW, THINGS } from "../language/words.ts";
import { block, linesOf } from "../prose.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { findCommand } from "./find.ts";
import { type Action, type Skill, skill } from "./skill.ts";

const OPTIONS = [
  {
    flag: "l",
    words: "details?|detailed|long|sizes?|permissions|dates?|owners?|info|information",
    meaning: "adds permissions, owner, size and date",
  },
  {
    flag: "a",
    words: "hidden|dot ?files|invisible",
    meaning: "includes hidden names, which start with a dot",
  },
  { flag: "S", words: "by (?:their )?size|biggest|largest", meaning: "puts the largest first" },
  {
    flag: "t",
    words: "by (?:their )?(?:date|time|age|modif\\w+)|newest|most recent",
    meaning: "puts the newest first",
  },
  {
    flag: "R",
    words: "recursive(?:ly)?|sub-?(?:folders|directories)|tree|structure",
    meaning: "goes into every folder below",
  },
];

/** The ways to say how a listing should look. They are taken out before the rest is read. */
const MANNER = new RegExp(
  ",? (?:\\(?(?:including|even|with|plus|and|also|along with)(?: (?:all|the|any|their|its|full|more))* " +
    "(?:hidden(?: \\w+)?|dot ?files|details?|sizes?|permissions|dates?|owners?|info\\w*|sub-?\\w+)(?: too)?\\)?" +
    "|(?<=, )hidden (?:ones|files)(?: included)?|in (?:more |full )?detail|in (?:the |a )?long (?:format|form|listing)|recursively|as a tree" +
    "|(?:sorted |ordered )?by (?:their )?(?:size|date|time|age|name|modif\\w+(?: \\w+)?)|alphabetically" +
    "|(?:biggest|largest|newest|most recent)(?: first)?$|(?:hidden|invisible|detailed|long|full)(?= ))",
  "gi",
);

function listFolder(folder: Selection, reading: Reading): Action {
  const options = OPTIONS.filter(({ words }) => mentions(reading.clause, words));
  const flags = options.map(({ flag }) => flag).join("");
  const isHere = folder.first.path === reading.scene.cwd;
  const notes = options.map(({ flag, meaning }) => ` \`-${flag}\` ${meaning}.`);
  return {
    command: ["ls", flags && `-${flags}`, isHere ? "" : folder.args].filter(Boolean).join(" "),
    why: `\`ls\` lists what a folder holds.${notes.join("")}`,
    report: (output) =>
      linesOf(output).some((line) => line !== "total 0")
        ? `Here is what is in ${folder.label}:${block(output)}`
        : `There is nothing to list: ${folder.label} is empty${flags.includes("a") ? "" : ", unless it has hidden files"}.`,
    about: folder.entries,
  };
}

function listGroup(found: Selection, reading: Reading): Action | undefined {
  if (!found.group) return undefined;
  const { glob, kind, directory } = found.group;
  const onlyFolders = kind === "directory" && !mentions(reading.clause, "files");
  if (glob === "*" && !onlyFolders) return listFolder(reading.at(directory.path), reading);
  if (onlyFolders || found.entries.length === 0) {
    return findCommand(
      found.group,
      reading,
      onlyFolders && !mentions(reading.clause, "recursively"),
    );
  }
  const long = mentions(reading.clause, OPTIONS[0]?.words ?? "");
  const folders = found.entries.some((entry) => entry.kind === "directory");
  return {
    command: `ls ${long ? "-l " : ""}${folders ? "-d " : ""}${found.args}`,
    why: "`ls` lists names. The shell replaces `*` with every name that fits the pattern.",
    report: (output) => `These match:${block(output)}`,
    about: found.entries,
  };
}

function list(phrase: string, reading: Reading): Action | undefined {
  const plain = ` ${phrase}`
    .replace(/^ (?:only|just)(?= )| only$/i, "")
    .replace(/['’]s? contents$/i, "")
    .replace(MANNER, "")
    .replace(/ (?:the |a )?(?:list(?:ing)?|names?|overview) of(?= )/i, "")
    .replace(new RegExp(` ${THINGS} (?:and|or) ${THINGS}|\\bdot ?files`, "i"), " everything")
    .replace(
      / (?:(?:that|which) )?(?:do i have|have i got|i have(?: got)?|i['’]ve got|are there|there are|exists?|is there|are|is)(?= |$)/i,
      "",
    )
    .replace(/ (?:(?:all|the) )*(?=everything)/i, " ")
    .replace(/ ones\b/i, " files")
    .trim();
  const found = plain === "" ? reading.here : reading.find(plain);
  if (found?.group) return listGroup(found, reading);
  const listable = found?.entries.every((entry) =>
    entry.kind
      ? entry.kind === "directory"
      : mentions(reading.clause, `list|ls|${THINGS}s|files|${FOLDER}`) ||
        !/\.\w+$|^\/etc\/./.test(entry.path),
  );
  return found && listable ? listFolder(found, reading) : undefined;
}

const listHere = skill(
  [
    `ls|dir|list|look around|(?:take|have) a look(?: around)?|show me around`,
    "what (?:is|do i have|have i got|i have(?: got)?|do we have)(?: (?:in |around )?here| around)?",
    `${ASK}(?:an? |the )?(?:long |detailed |full )?(?:${FOLDER} |file )?(?:list(?:ing)?|tree|structure|contents)(?: here)?`,
  ],
  (_, reading) => listFolder(reading.here, reading),
);

const listThings = skill(
  [
    `(?:what (?:is|else is|do i have|have i got|i have)|is there anything)(?: there| stored)? ${INSIDE} (?<what>.+)`,
    `what is (?<what>there|inside)`,
    `(?:what|which) ${THINGS} does (?<what>.+) (?:have|contain|hold)`,
    `anything ${INSIDE} (?<what>.+)|(?:is|if) (?<empty>.+?) (?:is )?empty`,
    `what (?:does )?(?<what>.+) (?:contains?|holds?|ha(?:ve|s)(?: in it| inside)?)`,
    `${ASK}(?:all )?(?:the |a )?(?:contents?|tree|structure) (?:of|in) (?<what>.+)`,
    `(?:what|which) (?<what>(?:\\S+ )?${THINGS}(?: .+)?)`,
    `(?:are there|do i have|is there) (?<what>any .+)`,
    `(?:${SHOW}|ls|what are) (?<what>.+)`,
    `(?<what>(?:all |my |hidden )*files(?: .+)?)`,
  ],
  ({ empty = "", what = empty }, reading) => {
    if (/^(?:inside|its contents)$/i.test(what)) return list("it", reading);
    return list(what, reading);
  },
);

export const LIST: Skill[] = [listHere, listThings];

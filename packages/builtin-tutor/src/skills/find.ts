import { posix } from "node:path";
import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { type Reference, readReference } from "../language/noun-phrase.ts";
import {
  ASK,
  FOLDER,
  INSIDE,
  LITERAL,
  mentions,
  NUMBER,
  numberFrom,
  SEARCH,
  SHOW,
  THINGS,
  whole,
} from "../language/words.ts";
import { block, counted, linesOf } from "../prose.ts";
import { entriesNamed } from "../scene/names.ts";
import type { Reading } from "../scene/reading.ts";
import { isWithin } from "../scene/scene.ts";
import { argument, type Selection } from "../scene/selection.ts";
import { type Action, type Skill, skill } from "./skill.ts";

type Group = NonNullable<Selection["group"]>;

export const EVERYWHERE =
  "(?:,? (?:anywhere|everywhere|somewhere|recursively|(?:including|and|in|even)(?: those| the ones)?(?: in)?(?: all| any| the| its)* sub-?\\w+))";
const WHERE = `${EVERYWHERE}?(?: (?:${INSIDE}|below|from) (?<where>.+?)| here)?${EVERYWHERE}?`;

function matches(output: string): string {
  const count = linesOf(output).length;
  return count === 0
    ? "I found nothing that fits."
    : `I found ${count === 1 ? "one" : count}:${block(output)}`;
}

export function findLine(
  { glob, kind, directory }: Group,
  reading: Reading,
  shallow: boolean,
): string {
  return [
    `find ${argument(reading.scene, directory.path)}`,
    glob === "*" && kind !== "file" ? "-mindepth 1" : "",
    shallow ? "-maxdepth 1" : "",
    kind ? `-type ${kind === "file" ? "f" : "d"}` : "",
    glob === "*" ? "" : `-name ${quote(glob)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function findCommand(group: Group, reading: Reading, shallow = false): Action {
  const depth = shallow
    ? "`-maxdepth 1` keeps it to one level"
    : "it looks in every folder below, too";
  return {
    command: findLine(group, reading, shallow),
    why: `\`find\` prints each path that passes its tests; ${depth}.`,
    report: matches,
    printsPaths: true,
  };
}

const RANKS = [
  { words: "biggest|largest|most space", field: "%s", order: "-nr", unit: "size in bytes" },
  { words: "smallest|tiniest", field: "%s", order: "-n", unit: "size in bytes" },
  {
    words: "newest|latest|most recent(?:ly)?|last",
    field: "%T+",
    order: "-r",
    unit: "time of change",
  },
  { words: "oldest", field: "%T+", order: "", unit: "time of change" },
];
const RANK = `(?<rank>${RANKS.map(({ words }) => words).join("|")})`;

const rankFiles = skill(
  [
    `(?:${ASK}|which (?:is|are) )(?:the |my )?(?:(?<count>${NUMBER}) )?${RANK}(?: modified| changed| edited)? (?:files?|one)${WHERE}`,
    `(?:what|which)(?: of (?:the|my|these))? (?:files?|one)${WHERE} (?:is|was|takes(?: up)?|uses)(?: modified| changed| edited)?(?: the)? ${RANK}`,
    `(?:what|which) (?:file|one) (?:is|was)(?: the)? ${RANK}${WHERE}`,
    `which (?:file |one )?of (?<where>.+?) is(?: the)? ${RANK}`,
  ],
  ({ rank = "", count = "1", where }, reading) => {
    const folder = reading.folder(where);
    const by = RANKS.find(({ words }) => mentions(rank, words));
    if (!folder || !by) return undefined;
    const sort = `sort ${by.order}`.trim();
    return {
      command: `find ${folder.args} -type f -not -path '*/.*' -printf '${by.field} %p\\n' | ${sort} | head -n ${numberFrom(count)}`,
      why: `\`find\` prints each file with its ${by.unit}, \`sort\` orders them and \`head\` keeps the top.`,
      report: (output) =>
        output.trim() === ""
          ? `There are no files in ${folder.label}.`
          : `Here is the answer, after its ${by.unit}:${block(output)}`,
    };
  },
);

const SIZE = `(?<sign>(?:bigger|larger|more|smaller|less) than|over|under) (?<size>\\d+) ?(?<unit>[kmg]|bytes?)\\w*`;
const findByProperty = skill(
  [
    `(?:${SEARCH}(?: for)?|${SHOW}|are there) (?:all |any |the |my )*(?<test>empty|executable) (?<noun>${THINGS})${WHERE}`,
    `(?:what|which) (?<noun>${THINGS})${WHERE} (?:are|is) (?:(?<test>empty|executable)|${SIZE})`,
    `(?:${SEARCH}(?: for)?|${SHOW}) (?:all |any |the )*(?<noun>files) (?:that are )?${SIZE}${WHERE}`,
  ],
  ({ test, noun = "", sign = "", size, unit = "", where }, reading) => {
    const folder = reading.folder(where);
    if (!folder) return undefined;
    const bytes = Number(size) * 1024 ** ("kmg".indexOf(unit[0]?.toLowerCase() ?? "") + 1);
    const filter = test
      ? `-${test.toLowerCase()}`
      : `-size ${/smaller|less|under/i.test(sign) ? "-" : "+"}${bytes}c`;
    return {
      command: `find ${folder.args} -type ${mentions(noun, FOLDER) ? "d" : "f"} ${filter}`,
      why: `\`find\` walks through a folder and prints each path that passes its tests, here ${code(filter)}.`,
      report: matches,
      printsPaths: true,
    };
  },
);

const findByName = skill(
  [
    `(?:${SEARCH}(?: for)?|where (?:is|are)|where did i (?:put|save|leave)|where can i find) (?<what>.+)`,
    `(?:is there|do i have|have i got) (?<what>.+)`,
    `(?:does|if|whether) (?<what>.+) exists?`,
    `where (?<what>.+) (?:is|are|lives)`,
    `(?:what|which) ${FOLDER} (?:is|has|contains|holds) (?<what>.+?)(?: in)?`,
    `${SHOW} (?<what>.+)${EVERYWHERE}`,
  ],
  ({ what = "" }, reading) => {
    const { scene, literals } = reading;
    const phrase = what.replace(
      new RegExp(`${EVERYWHERE}| (?:located|stored|hiding|saved)$`, "gi"),
      "",
    );
    const [, thing = phrase, where] = whole(`(.+?)(?: ${INSIDE} (.+)| here)?`).exec(phrase) ?? [];
    const meant = /^it$/i.test(thing) ? reading.one(thing)?.first.path : undefined;
    const reference: Reference | undefined = meant
      ? { form: "name", name: posix.basename(meant), certain: true }
      : readReference(thing, literals);
    const folder = reading.folder(where);
    if (reference?.form !== "name" || !folder) {
      const group = reading.find(phrase)?.group;
      return group && findCommand(group, reading);
    }
    const known = entriesNamed(scene, reference.name, folder.first.path, reference.kind)[0];
    // "find banana" and `search for "a b"` are about text, unless a file has that name.
    const isName =
      (reference.kind && reference.certain) ||
      (whole(LITERAL).test(thing) && /\.\w+$/.test(reference.name));
    if (!isName && (!known || /^(?:search|grep)/i.test(reading.clause))) return undefined;
    const root =
      known && !isWithin(folder.first.path, known.path) ? { path: WORKSPACE } : folder.first;
    const glob = posix.basename(known?.path ?? reference.name).replace(/[[\]?\\]/g, "\\$&");
    return findCommand({ glob, kind: undefined, directory: root }, reading);
  },
);

const sizeOf = skill(
  [
    `how (?:big|large) (?:is|are) (?<what>.+)`,
    `how (?:big|large) (?<what>.+) (?:is|are)`,
    `${ASK}(?:the )?(?:total |file )?(?:size|disk usage) (?:of|for) (?<what>.+)`,
    `what size is (?<what>.+)`,
    "how much (?:disk )?(?:space|room) (?:does|do|is|are) (?<what>.+?) (?:use|using|take|taking)(?: up)?",
    `how much (?:disk )?(?:space|room) (?:am i using|have i used)|${ASK}(?:my |the )?disk usage`,
  ],
  ({ what }, reading) => {
    const found = what ? reading.find(what) : reading.here;
    if (!found) return undefined;
    if (found.entries.length === 1 && found.first.kind === "file") {
      return {
        command: `wc -c ${found.args}`,
        why: "`wc -c` counts the bytes in a file.",
        report: (output) =>
          `${found.label} is ${counted(Number.parseInt(output, 10), "byte")} long.`,
        about: found.entries,
      };
    }
    return {
      command: `du -sh ${found.args}`,
      why: "`du` measures disk use: `-s` gives one total for each name, and `-h` uses units such as K and M.",
      report: (output) => `This is the space used:${block(output)}`,
      about: found.entries,
    };
  },
);

export const FIND: Skill[] = [rankFiles, findByProperty, sizeOf, findByName];

import { code } from "@shellyard/agent";
import { ASK, mentions } from "../language/words.ts";
import { block, listed } from "../prose.ts";
import { type Skill, skill } from "./skill.ts";

const PERMISSIONS = "(?:file )?(?:permissions?|mode|rights|access)";
const ME = "(?:me|i|myself|the owner|its owner|owner)";
const ONLY_ME = `(?:only (?:by |to |for )?${ME}|${ME} (?:only|alone)|just ${ME}|no ?(?:body|one) (?:else|but ${ME})|private)`;
const RIGHTS: [string, string][] = [
  ["r", "read|readable|see"],
  ["w", "write|writ(?:e)?able|edit|editable|change|modify"],
  ["x", "execute|executable|execution|run|runnable"],
];
const RIGHT = `(?:${RIGHTS.map(([, words]) => words).join("|")})`;

/** The mode for `chmod` that a description such as "readable by everyone" asks for. */
function modeFor(wish: string, isFolder: boolean): string | undefined {
  const explicit = /(?<!\S)(?:[0-7]{3,4}|[ugoa]*[+=-][rwx]+)(?!\S)/.exec(wish)?.[0];
  if (explicit) return explicit.startsWith("-") ? `a${explicit}` : explicit;
  if (
    mentions(wish, "read-only|read only|readonly|write-protect(?:ed)?|lock") &&
    !mentions(wish, `only (?:by|to) ${ME}`)
  )
    return "a-w";
  const rights = RIGHTS.filter(([, words]) => mentions(wish, words))
    .map(([letter]) => letter)
    .join("");
  if (mentions(wish, ONLY_ME)) return isFolder || rights.includes("x") ? "700" : "600";
  if (rights === "") return undefined;
  const group = mentions(wish, "group") ? "g" : "";
  const others = mentions(wish, "others?|other (?:people|users)") ? "o" : "";
  const who = mentions(wish, "every(?:one|body)|any(?:one|body)|all|world")
    ? "a"
    : `${mentions(wish, ME) ? "u" : ""}${group}${others}`;
  if (mentions(wish, "not|non|no longer|remove|revoke|take|stop|cannot|can['’]t"))
    return `${who || "a"}-${rights}`;
  return `${who || (rights === "x" ? "" : "u")}+${rights}`;
}

const changeMode = skill(
  [
    `(?<wish>(?:let|allow|stop|only|make (?:it so|sure)) .*?${RIGHT}(?:ing)?(?: (?:and|or) ${RIGHT})?) (?:to )?(?<what>.+)`,
    `(?:make|mark|set|turn) (?<what>.+?) (?:as |to |to be )?(?<wish>(?:not |non-|no longer |only |world-)?(?:${RIGHT}|read-?only|private)\\b.*|so .+)`,
    `(?:change|set|update) (?:the )?${PERMISSIONS} (?:of|on|for) (?<what>.+?) (?<wish>(?:to|so) .+)`,
    `(?:change|set|chmod) (?<what>.+?)(?:['’]s)? (?:${PERMISSIONS} )?to (?:${PERMISSIONS} )?(?<wish>[0-7]{3,4})`,
    `(?<wish>(?:give|grant|add|remove|revoke|take away|set) .*${PERMISSIONS}.*?) (?:to|on|for|from|of) (?<what>.+?)(?<who> (?:for|from) .+)?`,
    `give (?<what>.+?) (?<wish>(?:${RIGHT}|[0-7]{3}|${PERMISSIONS})\\b.*)`,
    `(?<wish>(?:no ?(?:body|one) but ${ME}|only ${ME}|every(?:one|body)) should be able to ${RIGHT}) (?<what>.+)`,
    `(?<wish>be able to (?:run|execute)) (?<what>.+?)(?: as a program| directly)?`,
    "(?<wish>lock|write-protect) (?<what>.+)",
  ],
  ({ what = "", wish = "", who = "" }, reading) => {
    const found = reading.find(what.replace(/^its$/i, "it"));
    const mode =
      found && modeFor(reading.literals.written(wish + who), found.first.kind === "directory");
    if (!found || !mode) return undefined;
    const notation = /^\d/.test(mode)
      ? "The digits are for the owner, the group and others: 4 is read, 2 write and 1 execute, added up."
      : "`+` grants and `-` takes away read (`r`), write (`w`) or execute (`x`), for you (`u`), the group (`g`), others (`o`) or all (`a`).";
    return {
      command: `chmod ${mode} ${found.args}`,
      why: `\`chmod\` changes permissions. ${notation}`,
      report: () => `I applied ${code(mode)} to ${found.label}.`,
      changes: true,
      about: found.entries,
      next: [`Show the permissions of ${found.said}`],
    };
  },
);

function ownersRights(listing: string): string {
  const [, ...letters] = /^[-dl]([r-])([w-])([xs-])/.exec(listing) ?? [];
  const rights = ["read", "write", "execute"].filter((_, index) => letters[index] !== "-");
  return letters.length === 0 ? "" : `\n\nIts owner may ${listed(rights) || "do nothing with"} it.`;
}

const showMode = skill(
  [
    `${ASK}(?:the )?(?:${PERMISSIONS}|owner|details|info(?:rmation)?) (?:of|on|for|about) (?<what>.+)`,
    `${ASK}(?<what>.+?)(?:['’]s)? permissions`,
    `what ${PERMISSIONS} (?:does |do |are on )?(?<what>.+?)(?: ha(?:ve|s))?`,
    `who (?:owns|(?:can|may|is allowed to) ${RIGHT}(?: to)?) (?<what>.+)`,
    `(?:is|if|whether) (?<what>.+?) (?:is )?(?:${RIGHT}|read-only)`,
    "when (?:was|did i) (?:last )?(?:change |edit |modify )?(?<what>.+?)(?: last)?(?: modified| changed| edited)?",
  ],
  ({ what = "" }, reading) => {
    const found = reading.find(what.replace(/^its$/i, "it"));
    if (!found || found.group?.glob === "*") return undefined;
    return {
      command: `ls -l${found.entries.some(({ kind }) => kind === "directory") ? "d" : ""} ${found.args}`,
      why: "`ls -l` starts each line with the type, then three letters each for the owner, the group and others: `r` read, `w` write, `x` execute.",
      report: (output) =>
        `Here are the details of ${found.label}:${block(output)}${found.entries.length === 1 ? ownersRights(output) : ""}`,
      about: found.entries,
    };
  },
);

export const MODES: Skill[] = [changeMode, showMode];

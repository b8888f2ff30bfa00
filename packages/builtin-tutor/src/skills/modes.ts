import { implied, letters, oneOf, optional, rule } from "../grammar/rule.ts";
import { ASK } from "../grammar/vocabulary.ts";
import { literal, type Words } from "../grammar/words.ts";
import { paths } from "../phrases/paths.ts";
import type { Selection } from "../workspace/selection.ts";
import type { Action, Skill } from "./action.ts";

const PERMISSIONS = "([file] (permissions|permission|mode)|rights|access)";
const ME = "(me|i|myself|the owner|its owner|the user)";
const RIGHT =
  "((read|readable) #r|(write [to]|writable|writeable|edit|editable|change|modify) #w|" +
  "(execute|executable|execution|run|runnable) #x)";

const rights = letters(`${RIGHT} ((and|or|,) ${RIGHT})*`);

const PERSON = `(${ME} #u|[the|my] group #g|(others|other users|other people) #o|(everyone|everybody|anyone|all [users]) #a)`;
const people = letters(`${PERSON} ((and|or|,) ${PERSON})*`);

function writtenMode(words: Words): string | undefined {
  return /^(?:[0-7]{3,4}|[ugoa]*[+=][rwx]+|[ugoa]+-[rwx]+)$/.exec(literal(words))?.[0];
}

function chmod(mode: string, target: Selection): Action {
  return {
    command: `chmod ${mode} ${target.args}`,
    effects: {},
    next: [`Show the permissions of ${target.said}`],
  };
}

const MAKE = "(make|mark|set) <paths> [as]";
const SO_THAT = "[make (it so|sure) [that]]";

const setMode = rule(
  { paths, mode: writtenMode },
  [
    `(change|set) ([the] ${PERMISSIONS} (of|on|for) <paths>|<paths> ['s] [${PERMISSIONS}]) to <mode>`,
    `give <paths> ([the] ${PERMISSIONS} <mode>|<mode> ${PERMISSIONS})|chmod <paths> to <mode>`,
  ],
  ({ paths, mode }) => chmod(mode, paths),
);

const grant = rule(
  { paths, rights, people: optional(people) },
  [
    `${MAKE} <rights> [(by|for|to) <people>]|(let|allow) <people> [to] <rights> <paths>`,
    `(give|grant) (<paths> <rights> ${PERMISSIONS} [for <people>]|<people> <rights> ${PERMISSIONS} (to|on|for) <paths>)`,
    `(add|give|grant) <rights> ${PERMISSIONS} (to|on) <paths> [for <people>]`,
    "be able to <rights> <paths> [as a program|directly]",
  ],
  ({ paths, rights, people = rights === "x" ? "" : "u" }) => chmod(`${people}+${rights}`, paths),
);

const revoke = rule(
  { paths, rights: implied(rights, "write"), people: implied(people, "everyone") },
  [
    `${MAKE} ((not|no longer) <rights> [(by|for|to) <people>]|(read-only|read only|readonly) [for <people>])`,
    `(remove|revoke|take away) [the] <rights> ${PERMISSIONS} [(for|from) <people>] (from|on|of) <paths> [for <people>]`,
    "write-protect <paths>",
  ],
  ({ paths, rights, people }) => chmod(`${people}-${rights}`, paths),
);

const keepToOwner = rule(
  { paths, rights: optional(rights) },
  [
    `${MAKE} (private|<rights> (only (by|to|for) ${ME}|(by|to|for) (only ${ME}|${ME} only)))`,
    `${SO_THAT} (only ${ME}|(nobody|no one) (but|except) ${ME}) (can|should be able to) <rights> <paths>`,
  ],
  ({ paths, rights }) => {
    // Whoever may not read a file is hardly meant to write or run it.
    const taken = !rights || rights.includes("r") ? "rwx" : rights;
    return chmod(`${rights && rights !== "r" ? `u+${rights},` : ""}go-${taken}`, paths);
  },
);

const showMode = rule(
  { paths, rights: optional(rights) },
  [
    `${ASK} [the] (${PERMISSIONS}|owner|details) (of|on|for) <paths>|${ASK} <paths> ['s] permissions`,
    `what ${PERMISSIONS} ([does|do] <paths> (have|has)|are on <paths>)`,
    "who (owns|can <rights>) <paths>|is <paths> (<rights>|read-only)",
    "when was <paths> [last] (modified|changed|edited)",
  ],
  ({ paths }) => ({
    command: `ls -l${paths.entries.some(({ kind }) => kind === "directory") ? "d" : ""} ${paths.args}`,
    next: ["What are permissions?"],
  }),
);

export const modes: Skill = oneOf<Action>(setMode, keepToOwner, revoke, grant, showMode);

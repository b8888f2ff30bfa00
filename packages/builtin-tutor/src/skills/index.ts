import { APPEND, cuts, INTO, mentions, WRITE, whole } from "../language/words.ts";
import { Reading } from "../scene/reading.ts";
import { ARCHIVES } from "./archives.ts";
import { COUNT } from "./count.ts";
import { CREATE_THINGS } from "./create.ts";
import { EDIT } from "./edit.ts";
import { FIND } from "./find.ts";
import { LIST } from "./list.ts";
import { MODES } from "./modes.ts";
import { NAVIGATE } from "./navigate.ts";
import { OUTPUT, outputFile, saveOutput } from "./output.ts";
import { READ, READ_PART } from "./read.ts";
import { REMOVE } from "./remove.ts";
import { SEARCH_FILES, SEARCH_LINES } from "./search.ts";
import { type Action, type Skill, skill } from "./skill.ts";
import { SORT } from "./sort.ts";
import { SYSTEM } from "./system.ts";
import { TRANSFER } from "./transfer.ts";
import { WRITE_FILE, WRITE_TEXT } from "./write.ts";

const DESCRIBES_OUTPUT = whole(
  "(?:an?|the|all|my|today['’]?s) (?!words? |text |line |phrase |string |sentence |message ).+",
);

/** "save the first 3 lines of a.txt to b.txt": any request that prints, sent to a file. */
const printToFile = skill(
  [`(?<verb>${WRITE}|${APPEND}|copy) (?<rest>.+)`, "(?<rest>(?:sort|list) .+)"],
  ({ verb, rest = "" }, reading) => {
    if (verb && !DESCRIBES_OUTPUT.test(rest)) return undefined;
    for (const [what, , where] of cuts(rest, verb ? `${INTO}|as` : "into|to").toReversed()) {
      const file = outputFile(where, reading);
      const request = new Reading(reading.scene, verb ? `show ${what}` : what, reading.literals);
      const action = file && planWith(PRINTING, request);
      const listsNames = mentions(what, "list|listing|names");
      if (!action || action.changes || (action.command.startsWith("ls") && verb && !listsNames))
        continue;
      return saveOutput(action.command, file, mentions(verb ?? "", APPEND), reading);
    }
    return undefined;
  },
);

const PRINTING = [
  ...NAVIGATE,
  ...SYSTEM,
  ...READ_PART,
  ...SORT,
  ...COUNT,
  ...LIST,
  ...SEARCH_LINES,
];

/** Narrow wordings come before the broad ones that would also match them. */
const SKILLS = [
  ...SYSTEM,
  ...NAVIGATE,
  ...ARCHIVES,
  ...MODES,
  printToFile,
  ...READ_PART,
  ...SORT,
  ...OUTPUT,
  ...WRITE_FILE,
  ...EDIT,
  ...TRANSFER,
  ...CREATE_THINGS,
  ...WRITE_TEXT,
  ...REMOVE,
  ...SEARCH_FILES,
  ...COUNT,
  ...FIND,
  ...LIST,
  ...READ,
  ...SEARCH_LINES,
];

function planWith(skills: readonly Skill[], reading: Reading): Action | undefined {
  for (const { wordings, plan } of skills) {
    for (const wording of wordings) {
      const match = wording.exec(reading.clause);
      const action = match && plan(match.groups ?? {}, reading);
      if (action) return action;
    }
  }
  return undefined;
}

/** The command for one clause. Throws a `Question` when the student has to say more. */
export function planAction(reading: Reading): Action | undefined {
  return planWith(SKILLS, reading);
}

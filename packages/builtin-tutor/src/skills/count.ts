import { implied, letters, oneOf, rule } from "../grammar/rule.ts";
import { ASK, COUNT, IN, OF } from "../grammar/vocabulary.ts";
import { literal } from "../grammar/words.ts";
import { anySet, findCommand, NOT_HIDDEN } from "../phrases/file-set.ts";
import { file, folder } from "../phrases/one-path.ts";
import { files } from "../phrases/paths.ts";
import { counted } from "../prose/prose.ts";
import { entriesNamed } from "../workspace/names.ts";
import { select } from "../workspace/selection.ts";
import { type Action, counting, type Skill, showing } from "./action.ts";
import { lacksFinalNewline } from "./redirect.ts";

const UNITS: Record<string, string> = { l: "line", w: "word", m: "character", c: "byte" };

const UNIT = "((line|lines|rows) #l|(word|words) #w|(character|characters) #m|(byte|bytes) #c)";
const units = letters(`${UNIT} ([and] ${UNIT})*`);

const countText = rule(
  { source: implied(files, "it"), units: implied(units, "lines") },
  [
    `${COUNT} <units> [are [there]|there are|do i have] [(${IN}|of) <source>] [in total|altogether]`,
    `${COUNT} <units> [does|do] <source> (have|has|contain|contains)`,
    `(${ASK}|do) [the|a] <units> count (of|for|on|in) <source>|count <source> ['s] <units>`,
    "how (many <units> long|long) is <source>",
  ],
  async ({ source, units }, { workspace }): Promise<Action> => {
    const endings = await Promise.all(source.entries.map((e) => lacksFinalNewline(e, workspace)));
    // `wc` counts newlines, and would miss a last line that has none.
    const isShort = units.includes("l") && endings.includes(true);
    const program = isShort && units.length === 1 ? "grep -c ''" : `wc -${units}`;
    const names = [...units].map((each) => (each === "l" && isShort ? "newline" : UNITS[each]));
    return {
      command: `${program} ${source.args}`,
      report:
        units.length > 1
          ? showing(`These are the ${names.join("s, ")}s`, "It printed nothing.")
          : counting((count) => `${source.label} has ${counted(count, UNITS[units] ?? "")}.`),
      next: [`Count the ${units === "w" ? "lines" : "words"} in ${source.said}`],
    };
  },
);

/** A list has one item to a line, and is often named after them: "the names in names.txt". */
const countItems = rule(
  { file, noun: literal, isDistinct: "flag" },
  [`${COUNT} [(unique|distinct|different) #isDistinct] <noun> [are [there]] (${OF}|on) <file>`],
  ({ file, noun, isDistinct }) => {
    const areLines = /^(?:lines|items|entries|things)$/i.test(noun);
    if (!areLines && entriesNamed(file.entries, noun).length === 0) return undefined;
    const unit = isDistinct ? "different line" : "line";
    return {
      command: isDistinct ? `sort -u ${file.args} | grep -c .` : `grep -c . ${file.args}`,
      report: counting(
        (count) => `${file.label} has ${counted(count, unit)}, not counting empty ones.`,
      ),
    };
  },
);

const countPrinted = rule(
  {},
  ["count (them|those|these|the (results|matches))|how many (are there|is that|there are)"],
  (_, { focus: { printed } }) =>
    printed && !/^(?:wc|ls -\w*[laR])|\| wc|grep -\w*c/.test(printed)
      ? { command: `${printed} | wc -l`, report: counting((count) => `That makes ${count}.`) }
      : undefined,
);

const setOfFolder = rule(
  { set: anySet, folder },
  ["<set> (does|do) <folder> (have|contain|hold)"],
  ({ set, folder }, { workspace }) =>
    set.folder.path === workspace.cwd ? { ...set, folder: folder.first } : undefined,
);

const countFiles = rule(
  { set: oneOf(anySet, setOfFolder) },
  [`${COUNT} <set>`],
  ({ set }, { workspace }) => {
    const noun = set.kind === "directory" ? "folder" : (set.kind ?? "item");
    const isAll = set.glob === "*" && set.tests.length === 0;
    const below = set.isDeep ? " and the folders below it" : ", not counting the folders below it";
    const where = `${select(workspace, set.folder).label}${below}`;
    const visible = !isAll ? "" : set.isDeep ? ` ${NOT_HIDDEN}` : " -not -name '.*'";
    return {
      command: `${findCommand(set, workspace)}${visible} | wc -l`,
      report: counting(
        (count) =>
          `I count ${counted(count, `${isAll ? "" : "such "}${noun}`)} in ${where}.${visible && " Hidden ones are left out."}`,
      ),
    };
  },
);

export const count: Skill = oneOf<Action>(countPrinted, countText, countItems, countFiles);

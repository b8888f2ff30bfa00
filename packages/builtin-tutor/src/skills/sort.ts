import { Question } from "../grammar/question.ts";
import { implied, letters, oneOf, rule } from "../grammar/rule.ts";
import { ALL_THE, ASK, OF, SHOW } from "../grammar/vocabulary.ts";
import { file } from "../phrases/one-path.ts";
import { type Action, type Skill, showing } from "./action.ts";

/** `a` is for alphabetical and `o` for in place. The others are options of `sort`. */
const order = letters(
  "((alphabetically|in alphabetical order|[from] a to z) #a|([from] z to a|in reverse alphabetical order) #a #r|" +
    "(numerically|in (numeric|numerical) order|[from] (smallest|lowest) (first|to (largest|biggest|highest))) #n|" +
    "in [ascending] order|(in reverse [order]|in descending order|descending|backwards) #r|" +
    "[from] (largest|biggest|highest) (first|to (smallest|lowest)) #n #r|without [the] (duplicates|repeats) #u|in place #o)*",
);

const LINES_OF = `[[the] (lines|names|numbers|entries) ${OF}]`;

const sortLines = rule(
  { file, order: implied(order, ""), isUnique: "flag" },
  [
    `(sort|alphabetize|alphabetise) ${LINES_OF} <file> [<order>]`,
    `${SHOW} ${LINES_OF} <file> (sorted [<order>]|<order>)`,
    `${ASK} a sorted (copy|version) of <file>`,
    `${ASK} [the] (unique|distinct|different) lines ${OF} <file> #isUnique`,
  ],
  async ({ file, order, isUnique }, { workspace }): Promise<Action | undefined> => {
    const lines = (await workspace.text(file.first))?.trim().split("\n") ?? [""];
    const areNumbers = lines.every((line) => /^\s*-?\d+(?:\.\d+)?\s*$/.test(line));
    // `sort -n` looks only at the start of a line, and takes anything else there for 0.
    const hasNoNumbers = lines[0] !== "" && !lines.some((line) => /^\s*-?\d/.test(line));
    if (order.includes("n") && (hasNoNumbers || order.includes("a"))) return undefined;
    const options = new Set(order.replace(/[ao]/g, "") + (isUnique ? "u" : ""));
    if (areNumbers && !order.includes("a")) options.add("n");
    // Otherwise all capitals come before all small letters.
    if (!options.has("n") && !options.has("u") && /\p{Lu}/u.test(lines.join())) options.add("f");
    const sort = ["sort", ...[...options].toSorted().map((letter) => `-${letter}`)].join(" ");
    if (order.includes("o"))
      return { command: `${sort} -o ${file.args} ${file.args}`, effects: { writes: [file.first] } };
    return {
      command: `${sort} ${file.args}`,
      report: showing(
        `${file.label} itself has not changed. Here are its lines in order`,
        `There is nothing in ${file.label}.`,
      ),
      next: [`Sort ${file.said} in place`, "Save the result to sorted.txt"],
    };
  },
);

const dropDuplicates = rule(
  { file },
  [
    `(remove|delete|drop|get rid of) ${ALL_THE} (duplicates|(duplicate|repeated) lines) ${OF} <file>`,
  ],
  ({ file }) =>
    new Question(`I can do that only by sorting ${file.label} as well. Is that all right?`, {
      next: [
        `Sort ${file.said} in place without duplicates`,
        `Show the unique lines of ${file.said}`,
      ],
    }),
);

export const sort: Skill = oneOf<Action>(sortLines, dropDuplicates);

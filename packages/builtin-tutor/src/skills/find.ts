import { posix } from "node:path";
import { WORKSPACE } from "@shellyard/protocol";
import { cardinal } from "../grammar/numbers.ts";
import { implied, oneOf, only, optional, phrase, rule } from "../grammar/rule.ts";
import { ASK, CALLED, FILE, IN, SEARCH, SHOW } from "../grammar/vocabulary.ts";
import { literal, type Words } from "../grammar/words.ts";
import { anySet, EVERYWHERE, findCommand } from "../phrases/file-set.ts";
import { existing, fileOrFolder, folder } from "../phrases/one-path.ts";
import { paths } from "../phrases/paths.ts";
import { counted } from "../prose/prose.ts";
import { isWithin } from "../workspace/workspace.ts";
import { type Action, counting, type Skill, showing } from "./action.ts";

export const FOUND = showing("I found", "I found nothing that fits.");
const WHERE = `[anywhere|somewhere] [(${IN}|below) <where>|here] [${EVERYWHERE}]`;

const findSet = rule(
  { set: anySet },
  [`(${SEARCH} [for]|where are) <set>`],
  ({ set }, { workspace }) => ({
    command: findCommand({ ...set, isDeep: true }, workspace),
    report: FOUND,
  }),
);

/** A name alone, with no folder and no wildcard. */
function plainName(words: Words): string | undefined {
  return words.length === 1 && /^[^/*?[\]\\$]+$/.test(literal(words)) ? literal(words) : undefined;
}

/** A file that was seen is looked for by its real name, and any other letter for letter. */
const soughtName = oneOf(
  only(plainName, (name) => /.\.\w+$/.test(name)),
  phrase(plainName, `[my] ${FILE} ${CALLED} <it>`),
  rule({ known: existing(fileOrFolder) }, ["<known>"], ({ known: { first } }, { workspace }) =>
    isWithin(first.path, workspace.cwd)
      ? undefined
      : posix.basename(first.path).replace(/[[\]?*\\]/g, "\\$&"),
  ),
);

const findByName = rule(
  { glob: soughtName, where: optional(folder) },
  [
    `(find [me]|locate|(search|look) for|where is|where did i (put|save|leave)|is there|do i have) [the|a] [file] <glob> ${WHERE}`,
    `i (lost|can not find) [a|the] <glob> ${WHERE}`,
    "where <glob> is|(does|if|whether) <glob> (exist|exists)",
  ],
  ({ glob, where }, { workspace }) => {
    const top = isWithin(WORKSPACE, workspace.cwd) ? WORKSPACE : workspace.cwd;
    const set = { folder: where?.first ?? { path: top }, kind: undefined, glob };
    return { command: findCommand({ ...set, tests: [], isDeep: true }, workspace), report: FOUND };
  },
);

const RANK =
  "((biggest|largest) #bySize #isTop|smallest #bySize|(newest|latest|most recent|most recently modified) #isTop|oldest)";

const rankFiles = rule(
  { where: implied(folder, "here"), count: implied(cardinal, "1"), bySize: "flag", isTop: "flag" },
  [
    `(${ASK}|which (is|are)) [the|my] (${RANK} file|<count> ${RANK} files) ${WHERE}`,
    `(what|which) (file|of (the|my) files) (${WHERE} is [the] ${RANK}|is [the] ${RANK} ${WHERE})`,
  ],
  ({ where, count, bySize, isTop }): Action => ({
    command:
      `find ${where.args} -type f -not -path '*/.*' -printf '${bySize ? "%s" : "%T+"} %p\\n' | ` +
      `sort${bySize ? " -n" : ""}${isTop ? " -r" : ""} | head -n ${count}`,
    report: showing(
      `Here is the answer, after its ${bySize ? "size in bytes" : "time of change"}`,
      `There are no files in ${where.label}.`,
    ),
  }),
);

const sizeOf = rule(
  { paths: implied(paths, "here") },
  [
    "how (big|large) ((is|are) <paths>|<paths> (is|are))|what size is <paths>",
    `${ASK} [the] [file] (size|sizes|disk usage) of <paths>|${SHOW} [my|the] disk usage`,
    "how much [disk] (space|room) ((does|do|is|are) <paths> (use|using|(take|taking) up)|am i using)",
  ],
  ({ paths }): Action =>
    paths.entries.length === 1 && paths.first.kind === "file"
      ? {
          command: `wc -c ${paths.args}`,
          report: counting((count) => `${paths.label} is ${counted(count, "byte")} long.`),
        }
      : { command: `du -sh ${paths.args}` },
);

export const find: Skill = oneOf<Action>(rankFiles, sizeOf, findSet, findByName);

import { Question } from "../grammar/question.ts";
import { type Context, implied, letters, only, rule } from "../grammar/rule.ts";
import { ASK, CONTENTS, FOLDER, IN, SHOW } from "../grammar/vocabulary.ts";
import { anySet, contentsOf, type FileSet, findCommand, membersOf } from "../phrases/file-set.ts";
import { folder } from "../phrases/one-path.ts";
import { paths } from "../phrases/paths.ts";
import { select } from "../workspace/selection.ts";
import { type Action, type Skill, showing } from "./action.ts";
import { FOUND } from "./find.ts";

const DETAIL = "(details|size|sizes|permissions|dates|owners|information|info)";

/** The ways to say how a listing should look, as the options of `ls`. */
const manner = only(
  letters(
    `([along] with [their|full|more] ${DETAIL} #l|and [their] ${DETAIL} #l|in [more|full] detail #l|` +
      "in [the|a] long (format|form) #l|(including|even|with|plus|and) [the|any] (hidden [ones|files]|dotfiles) #a|" +
      "[sorted|ordered] by [their] (size #S|(date|time|modification (time|date)) #t|name)|alphabetically|" +
      "(biggest|largest) first #S|(newest|most recent) first #t|recursively #R)*",
  ),
  (flags) => !flags.includes("St"),
);

async function listing(set: FileSet, flags: string, context: Context): Promise<Action | undefined> {
  const { workspace } = context;
  const place = select(workspace, set.folder);
  const isAll =
    !set.onlyFiles &&
    set.kind !== "directory" &&
    set.tests.length === 0 &&
    /^\.?\*$/.test(set.glob);
  if (isAll) {
    const all = new Set(flags + (set.glob === ".*" ? "a" : "") + (set.isDeep ? "R" : ""));
    const options = all.size > 0 ? ` -${[...all].join("")}` : "";
    return {
      command: `ls${options}${set.folder.path === workspace.cwd ? "" : ` ${place.args}`}`,
      report: showing(
        `Here is what is in ${place.label}`,
        `There is nothing in ${place.label}, unless it has hidden files.`,
      ),
    };
  }
  const members = set.kind === "directory" && !flags ? undefined : await membersOf(set, context);
  if (!members || members instanceof Question)
    return flags ? undefined : { command: findCommand(set, workspace), report: FOUND };
  if (/[aR]/.test(flags)) return undefined;
  const all = flags + (members.entries.some(({ kind }) => kind === "directory") ? "d" : "");
  return { command: `ls ${all && `-${all} `}${members.args}` };
}

const A_LIST = "[a|the] [(detailed|long) #isLong] (list|listing|names) of";
const THERE_ARE = "(are there|there are|do i have|have i got|i have|exist)";

export const listFiles: Skill = rule(
  { set: anySet, flags: implied(manner, ""), isLong: "flag" },
  [
    `(${SHOW}|ls|what are) [${A_LIST}] <set> [${THERE_ARE}] [<flags>]`,
    `${A_LIST} <set> [<flags>]`,
    `(what|which) <set> ${THERE_ARE} [here]|(are there|do i have) <set>`,
    "(what|which) <set>",
  ],
  ({ set, flags, isLong }, context) => listing(set, flags + (isLong ? "l" : ""), context),
);

export const listRemainder: Skill = rule(
  { rest: only(paths, ({ isRemainder }) => isRemainder === true) },
  [`${SHOW} <rest>`],
  ({ rest }) => ({ command: `ls -d ${rest.args}` }),
);

export const listFolder: Skill = rule(
  { set: implied(folder, "here"), flags: implied(manner, "") },
  [
    "look around|(take|have) a look [around]|what (is|do i have|have i got|i have) [in|around] here",
    `(what [else] is [there]|what (do i have|have i got)|is there anything) ${IN} <set>`,
    "what [files] [does] <set> (have|has|contain|contains|hold|holds)|is <set> empty",
    `${ASK} [all] [the] ${CONTENTS} of <set> [<flags>]|${ASK} <set> ['s] ${CONTENTS}`,
    `(${SHOW}|ls) <set> [<flags>]|${SHOW} [the] ${FOLDER} (listing|${CONTENTS}) [<flags>]`,
  ],
  ({ set, flags }, context) => listing(contentsOf(set), flags, context),
);

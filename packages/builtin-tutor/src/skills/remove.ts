import { Question } from "../grammar/question.ts";
import { type Context, oneOf, only, rule } from "../grammar/rule.ts";
import { CONTENTS, DELETE, FOLDER } from "../grammar/vocabulary.ts";
import { anySet, contentsOf, findCommand, membersOf, NOT_HIDDEN } from "../phrases/file-set.ts";
import { folder } from "../phrases/one-path.ts";
import { paths } from "../phrases/paths.ts";
import type { Selection } from "../workspace/selection.ts";
import { type Action, type Skill, showing } from "./action.ts";

async function isEmptyFolder(path: string, { workspace }: Context): Promise<boolean> {
  return (await workspace.children(path))?.length === 0;
}

async function removal(chosen: Selection, context: Context): Promise<Action> {
  const folders = chosen.entries.filter(({ kind, isLink }) => kind === "directory" && !isLink);
  const areEmpty = await Promise.all(folders.map(({ path }) => isEmptyFolder(path, context)));
  const onlyEmptyFolders = areEmpty.filter(Boolean).length === chosen.entries.length;
  const program = onlyEmptyFolders ? "rmdir" : folders.length > 0 ? "rm -r" : "rm";
  return { command: `${program} ${chosen.args}`, effects: { removes: chosen.entries } };
}

const WHOLE =
  `[(and|[along] with|including) (everything (in it|inside [it])|[all] its (${CONTENTS}|files))|` +
  "completely|permanently|for good]";

const remove = rule(
  { paths },
  [
    `${DELETE} <paths> ${WHOLE} [because i do not (need|want) (it|them) [anymore|any more]]`,
    "throw <paths> (away|out)|i (do not (need|want) <paths> (anymore|any more)|no longer (need|want) <paths>)",
  ],
  ({ paths }, context) => removal(paths, context),
);

/** `rmdir` fails if the student is wrong that the folder is empty. */
const removeEmpty = rule({ folder }, [`${DELETE} the empty ${FOLDER} <folder>`], ({ folder }) => ({
  command: `rmdir ${folder.args}`,
  effects: { removes: folder.entries },
}));

const emptyFolder = rule(
  { folder },
  ["(empty|clear|clean out) [out] <folder>"],
  async ({ folder }, context) => {
    const members = await membersOf(contentsOf(folder), context);
    return !members || members instanceof Question ? members : removal(members, context);
  },
);

/** Files that only `find` can pick: those below, or of some size or age. */
const removeFound = rule(
  {
    set: only(
      anySet,
      ({ isDeep, tests, kind, glob }) =>
        tests.includes("-empty") ||
        (kind !== "directory" && (tests.length > 0 || (isDeep && glob !== "*"))),
    ),
  },
  [`${DELETE} <set>`],
  ({ set }, { workspace }): Action => {
    // Hidden files are settings, and a hidden folder may be a repository.
    const tests = set.glob.startsWith(".") ? set.tests : [...set.tests, NOT_HIDDEN];
    const command = findCommand({ ...set, kind: set.kind ?? "file", tests }, workspace);
    return {
      command: `${command} -delete -print`,
      effects: {},
      report: showing("I deleted", "Nothing fits that, so nothing was deleted."),
    };
  },
);

export const removeThings: Skill = oneOf<Action>(removeEmpty, remove, removeFound, emptyFolder);

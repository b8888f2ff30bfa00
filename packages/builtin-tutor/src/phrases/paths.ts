import { Question } from "../grammar/question.ts";
import { oneOf, only, type Reader, rule } from "../grammar/rule.ts";
import { CONTENTS, FOLDERS } from "../grammar/vocabulary.ts";
import { type Selection, selectAll } from "../workspace/selection.ts";
import { anySet, contentsOf, MOST_LISTED, membersOf } from "./file-set.ts";
import { existing, file, fileOrFolder, folder, located } from "./one-path.ts";

const them: Reader<Selection> = rule(
  {},
  ["[(all|both|each) of] (them|those|these) [files|all|both]|both"],
  async (_, { workspace, focus, strict }) => {
    const paths = (strict && focus.isStale) || focus.them.length > MOST_LISTED ? [] : focus.them;
    const entries = await Promise.all(paths.map((path) => workspace.entry(path)));
    const unknown = new Question("I do not know which files you mean by that. Give their names.");
    return (entries.every(({ kind }) => kind) && selectAll(workspace, entries)) || unknown;
  },
);

const members = rule({ set: anySet }, ["<set>"], ({ set }, context) => membersOf(set, context));

/** "the contents of docs" is what the folder holds, and not the folder. */
const contents = rule(
  { folder },
  [`[all [of]] [the] ${CONTENTS} of <folder>`, `<folder> ['s] ${CONTENTS}`],
  ({ folder }, context) => membersOf(contentsOf(folder), context),
);

function listOf(one: Reader<Selection>, several: Reader<Selection>): Reader<Selection> {
  const item = oneOf(one, several);
  const list: Reader<Selection> = oneOf(
    item,
    rule(
      { item, rest: (words, context) => list(words, context) },
      [`[both|[the] (files|${FOLDERS})] <item> (and|,) <rest>`],
      ({ item, rest }, { workspace }): Selection | undefined => {
        const both = selectAll(workspace, [...item.entries, ...rest.entries]);
        return both && { ...both, args: `${item.args} ${rest.args}` };
      },
    ),
  );
  // In "a.txt and b.txt in docs", both are in docs.
  const names = oneOf(item, located(list), list);
  return oneOf(
    names,
    rule(
      { several, spared: existing(names) },
      ["<several> (except [for]|but [not]|apart from|other than) <spared>"],
      ({ several, spared }, { workspace }) => {
        const paths = new Set(spared.entries.map(({ path }) => path));
        const left = several.entries.filter(({ path }) => !paths.has(path));
        // An exception that is not in the set must have been misread.
        if (left.length + paths.size !== several.entries.length) return undefined;
        const rest = selectAll(workspace, left);
        return rest
          ? { ...rest, isRemainder: true }
          : new Question("That leaves nothing to act on.");
      },
    ),
  );
}

/** Any number of files and folders, named or described. */
export const paths: Reader<Selection> = listOf(fileOrFolder, oneOf(them, members, contents));

/** Any number of files, and no folder. */
export const files: Reader<Selection> = listOf(
  file,
  only(oneOf(them, members), ({ entries }) => entries.every(({ kind }) => kind !== "directory")),
);

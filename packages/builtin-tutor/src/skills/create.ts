import { posix } from "node:path";
import { Question } from "../grammar/question.ts";
import {
  beginning,
  type Context,
  deferred,
  oneOf,
  only,
  type Result,
  rule,
} from "../grammar/rule.ts";
import { CALLED, CREATE, WANT } from "../grammar/vocabulary.ts";
import { newEntries, newEntry } from "../phrases/new-names.ts";
import { fileOrFolder } from "../phrases/one-path.ts";
import { argument, select, selectAll } from "../workspace/selection.ts";
import type { Entry } from "../workspace/workspace.ts";
import { type Action, type Skill, writing } from "./action.ts";

async function make(entries: readonly Entry[], { workspace }: Context): Promise<Result<Action>> {
  const vague = entries.find(({ kind }) => !kind);
  if (vague) {
    const { label, said } = select(workspace, vague);
    return new Question(`Should ${label} be a folder or a file?`, {
      next: [`Create a folder called ${said}`, `Create a file called ${said}`],
    });
  }
  const folders = selectAll(
    workspace,
    entries.filter(({ kind }) => kind === "directory"),
  );
  const files = selectAll(
    workspace,
    entries.filter(({ kind }) => kind === "file"),
  );
  const steps: string[] = [];
  if (folders) {
    const isPlain = async ({ path }: Entry): Promise<boolean> =>
      (await workspace.entry(path)).kind !== "directory" &&
      (await workspace.entry(posix.dirname(path))).kind !== undefined;
    const arePlain = (await Promise.all(folders.entries.map(isPlain))).every(Boolean);
    steps.push(`mkdir ${arePlain ? "" : "-p "}${folders.args}`);
  }
  if (files) {
    const withFolders = workspace.after({ writes: folders?.entries ?? [] });
    steps.push((await writing(`touch ${files.args}`, files.entries, withFolders)).command);
  }
  return {
    command: steps.join(" && "),
    effects: { writes: entries },
    next: [folders ? `Go into ${folders.said}` : `Add "hello" to ${files?.said}`],
  };
}

const create = rule(
  { entries: newEntries, isFile: "flag", isFolder: "flag" },
  [`(${CREATE}|touch #isFile|mkdir #isFolder) <entries>`],
  ({ entries, isFile, isFolder }, context) => {
    const implied = isFile ? "file" : isFolder ? "directory" : undefined;
    return make(
      entries.map(({ path, kind }) => ({ path, kind: implied ?? kind })),
      context,
    );
  },
);

/** These verbs create only what is called a file or a folder: "put a.txt in docs" is a move. */
const createLoosely = rule(
  { entries: beginning(/^(?:an?|another|new)$/, newEntries) },
  [`[add|put|start|${WANT}] <entries>`],
  ({ entries }, context) =>
    entries.every(({ kind }) => kind) ? make(entries, context) : undefined,
);

const folderWithContents = rule(
  {
    outer: only(newEntry, ({ kind }) => kind === "directory"),
    inner: deferred(newEntries),
  },
  [`${CREATE} <outer> (with|containing) <inner> [in it|inside [it]]`],
  async ({ outer, inner }, context) => {
    const entries = await inner(outer.path);
    if (!Array.isArray(entries)) return entries;
    return entries.every(({ kind }) => kind) ? make([outer, ...entries], context) : undefined;
  },
);

const LINK = `${CREATE} a (symbolic link|symlink|soft link|link|shortcut)`;

const link = rule(
  { target: fileOrFolder, name: newEntry },
  [
    `${LINK} (${CALLED} <name> [that points|pointing] (to|at) <target>|to <target> ${CALLED} <name>)`,
  ],
  async ({ target, name }, { workspace }) => {
    const { kind } = await workspace.entry(name.path);
    if (kind) return new Question(`${select(workspace, name).label} exists. Choose another name.`);
    const options = posix.dirname(name.path) === workspace.cwd ? "-s" : "-sr";
    return {
      command: `ln ${options} ${target.args} ${argument(workspace, name.path)}`,
      effects: { writes: [{ path: name.path, kind: target.first.kind }] },
    };
  },
);

export const createThings: Skill = oneOf<Action>(link, folderWithContents, create, createLoosely);

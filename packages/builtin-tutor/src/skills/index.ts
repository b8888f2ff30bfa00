import { resolvePath } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { beginning, oneOf, only, rule } from "../grammar/rule.ts";
import { CREATE } from "../grammar/vocabulary.ts";
import { command } from "../phrases/command.ts";
import { growingFile, outputFile } from "../phrases/new-names.ts";
import type { Entry, Workspace } from "../workspace/workspace.ts";
import type { Action, Skill } from "./action.ts";
import { archives } from "./archives.ts";
import { count } from "./count.ts";
import { createThings } from "./create.ts";
import { editText } from "./edit.ts";
import { find } from "./find.ts";
import { incomplete } from "./incomplete.ts";
import { listFiles, listFolder, listRemainder } from "./list.ts";
import { modes } from "./modes.ts";
import { navigate, whereAmI } from "./navigate.ts";
import { compare, readPart, readWhole } from "./read.ts";
import { redirect } from "./redirect.ts";
import { removeThings } from "./remove.ts";
import { search } from "./search.ts";
import { sort } from "./sort.ts";
import { history, runScript, systemFacts } from "./system.ts";
import { copyOrMove } from "./transfer.ts";
import { ADD, AT_END, writeText } from "./write.ts";

/** A command that the student wrote out. */
export function asTyped(line: string, { cwd }: Workspace): Action {
  const { kind, commands, paths } = outline(line);
  const programs = commands.map(({ name }) => name).join();
  const entries = paths.map((path): Entry => ({ path: resolvePath(cwd, path), kind: "directory" }));
  const action = { command: line, next: ["Explain my last command"] };
  if (programs === "cd") return { ...action, effects: { enters: entries[0]?.path ?? cwd } };
  if (kind === "inspection" && !/\bcd\b/.test(programs)) return action;
  return { ...action, effects: { writes: programs === "mkdir" ? entries : [] } };
}

const typed = rule(
  { command },
  ["[(run|execute|type|try) [(the|this) command]] <command>"],
  (said, { workspace }) => asTyped(said.command, workspace),
);

const printing = only(
  oneOf(whereAmI, systemFacts, readPart, sort, count, search, listFiles),
  ({ effects }) => !effects,
);

/** "the first 3 lines of a.txt", or "the result". A bare "date" is a word, not today's date. */
const output = oneOf(
  rule(
    {},
    ["it|that|them|(the|that) [sorted] (result|results|output|list)"],
    (_, { focus }) => focus.printed,
  ),
  rule(
    { action: beginning(/^(?:the|a|all|today)$/, printing) },
    ["<action>"],
    ({ action }) => action.command,
  ),
);

const saveOutput = oneOf(
  rule(
    { target: outputFile, output },
    [
      "(save|write|store|redirect) <output> (to|into|in|as) <target>",
      `${CREATE} <target> (with|containing) <output> [in it]`,
    ],
    ({ target, output }, { workspace }) => redirect(output, target, false, workspace),
  ),
  // "copy them" is about files, but "copy the first line" is about output.
  rule(
    { target: outputFile, output: beginning(/^(?:the|a)$/, output) },
    ["(copy|put|send) <output> (to|into|in) <target>"],
    ({ target, output }, { workspace }) => redirect(output, target, false, workspace),
  ),
  rule(
    { target: growingFile, output },
    [`${ADD} <output> (to|${AT_END}) <target>`],
    ({ target, output }, { workspace }) => redirect(output, target, true, workspace),
  ),
  rule(
    { target: outputFile, action: printing },
    ["<action> (into|to) <target>"],
    ({ target, action }, { workspace }) => redirect(action.command, target, false, workspace),
  ),
);

const changing = oneOf(editText, copyOrMove, createThings, saveOutput, writeText, removeThings);
const looking = oneOf(count, find, listFiles, listRemainder, readWhole, listFolder, search);
const specific = oneOf(whereAmI, systemFacts, navigate, archives, modes, readPart, compare, sort);

/** Whether this student may be root is for the gate to say. `sudo` covers one plain command only. */
const asRoot = rule(
  { action: oneOf(specific, changing, looking) },
  ["use sudo to <action>|<action> ((with|using) sudo|as root)"],
  ({ action }) =>
    /^cd |[|&>]/.test(action.command)
      ? undefined
      : { ...action, command: `sudo ${action.command}` },
);

/** Of two skills that understand the same words, the earlier one is taken. */
export const anySkill: Skill = oneOf(
  incomplete,
  history,
  runScript,
  typed,
  specific,
  changing,
  looking,
  asRoot,
);

import { posix } from "node:path";
import { code } from "@shellyard/agent";
import { WORKSPACE } from "@shellyard/protocol";
import { cardinal } from "../grammar/numbers.ts";
import { Question } from "../grammar/question.ts";
import { implied, oneOf, rule } from "../grammar/rule.ts";
import { ASK, FOLDER, FOLDERS, INTO } from "../grammar/vocabulary.ts";
import { existing, file, folder } from "../phrases/one-path.ts";
import { argument } from "../workspace/selection.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Action, Skill } from "./action.ts";

const GO =
  "(go|move|cd|change|switch|navigate|head|jump|step|hop|get|come|return|(take|bring|move|put) (me|us))";
const PLACE = `(${FOLDER}|path|location)`;
const LEVELS = `(<levels>|a) [level|levels|step|steps|${FOLDER}|${FOLDERS}]`;
const MOST_LEVELS = 64;

export const whereAmI: Skill = rule(
  {},
  [
    "where [exactly] (am i|are we|i am|we are)",
    `[in] (what|which) ${PLACE} (am i|are we|i am|we are|is this|this is) [currently] [in]`,
    `${ASK} [the [full|absolute] path (of|to)] [the|my|our] (current [working]|present working|working) ${PLACE} [path]`,
    `${ASK} (my|the) [full] location`,
    `${ASK} the [full|absolute] path (of|to) (this ${FOLDER}|here|where i am)`,
    `${ASK} the ${FOLDER} [that] i am in`,
  ],
  () => ({ command: "pwd", report: (output: string) => `You are in ${code(output.trim())}.` }),
);

function goTo(path: string, workspace: Workspace): Action {
  const isHome = path === WORKSPACE && posix.dirname(workspace.cwd) !== path;
  return {
    command: `cd ${isHome ? "~" : argument(workspace, path)}`,
    effects: { enters: path },
    next: ["List the files here", ...(path === WORKSPACE ? [] : ["Go up one folder"])],
  };
}

const goUp = rule(
  { levels: implied(cardinal, "1") },
  [`[${GO}] [back] up [[by] ${LEVELS}]`, `${GO} (${LEVELS} (up|back)|back ${LEVELS}|[back] out)`],
  ({ levels }, { workspace }) =>
    goTo(posix.resolve(workspace.cwd, "../".repeat(Math.min(levels, MOST_LEVELS))), workspace),
);

const leave = rule(
  { left: folder },
  [`(leave|exit|[${GO}] [back] out of) <left>`],
  ({ left }, { workspace }) =>
    left.first.path === workspace.cwd ? goTo(posix.dirname(workspace.cwd), workspace) : undefined,
);

const goBack = rule({}, [`[${GO}] back`], (_, { workspace, focus }) =>
  workspace.cwd === WORKSPACE && !focus.previousDirectory
    ? new Question("You are at the top of your workspace already.")
    : goTo(focus.previousDirectory ?? posix.dirname(workspace.cwd), workspace),
);

const enter = rule(
  { where: implied(folder, "the folder") },
  [
    `(change|switch|set) [the|my] [current] [working] ${FOLDER} (to|into) <where>`,
    `${GO} [down|up|straight] ${INTO} <where>`,
    `(enter|visit|cd|open [up]|[back] (to|into)|(go|head|come|return|(take|bring) me) [back]) <where>`,
    `${GO} (in|inside)`,
  ],
  ({ where }, { workspace }) => goTo(where.first.path, workspace),
);

const enterFile = rule(
  { file: existing(file) },
  [`${GO} ${INTO} <file>`],
  ({ file }) =>
    new Question(`${file.label} is a file, and \`cd\` can only enter a folder.`, {
      next: [`Show ${file.said}`],
    }),
);

export const navigate: Skill = oneOf<Action>(goUp, leave, goBack, enterFile, enter);

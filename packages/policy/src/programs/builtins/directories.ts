import { resolve } from "node:path/posix";
import { locate } from "../../effects/locate.ts";
import { withVariable } from "../../expansion/variables.ts";
import { absolute } from "../../files/paths.ts";
import { resolvePath } from "../../files/resolve.ts";
import type { Shell } from "../../state/state.ts";
import type { Field, Step } from "../../state/step.ts";
import { ANY, isKnown, MANY } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

export const directories: Programs = {
  cd: {
    summary: "Changes the working directory.",
    changesShell: true,
    strict: true,
    syntax: "ordered",
    flags: "-L -P",
    judge(step, call) {
      const [target = call.implied(step.variable("HOME")), ...extra] = call.operands;
      const text = target.text === "-" ? step.variable("OLDPWD") : target.text;
      const physical = call.options.at(-1)?.name === "-P";
      step.outcomes = changeDirectory(step, { ...target, text }, physical);
      for (const word of extra) locate(step, word);
      if (extra.length > 0) step.outcomes = [{ ...step.shell, status: "failed" }];
    },
    examples: { run: ["cd src", "cd", "cd src; cd -"], ask: ["cd -"], refuse: ["cd ..", "cd /"] },
  },
  pushd: {
    summary: "Changes the working directory, and remembers the old one for popd.",
    changesShell: true,
    syntax: "raw",
    judge(step, call) {
      const [target, ...extra] = call.operands;
      if (!target || extra.length > 0 || /^[-+]/.test(target.text)) {
        loseTrack(step, call);
        return;
      }
      const stack = [step.shell.spelledCwd, ...step.shell.directoryStack];
      step.outcomes = withStack(changeDirectory(step, target, false), stack);
    },
    examples: { run: ["pushd src; cat ../notes.txt"], ask: ["pushd +1"], refuse: ["pushd /tmp"] },
  },
  popd: {
    summary: "Returns to the directory that pushd remembered.",
    changesShell: true,
    syntax: "raw",
    judge(step, call) {
      const [top, ...stack] = step.shell.directoryStack;
      if (call.args.length > 0) loseTrack(step, call);
      else if (top === undefined) step.update({ status: "failed" });
      else step.outcomes = withStack(changeDirectory(step, call.implied(top), false), stack);
    },
    examples: { run: ["pushd src; popd; cat notes.txt"], refuse: ["pushd src; popd; ls .."] },
  },
  dirs: {
    summary: "Shows the directories that pushd has remembered.",
    changesShell: true,
    judge(step, call) {
      if (call.has("-c")) step.update({ directoryStack: [MANY] });
    },
    examples: { run: ["dirs -v"] },
  },
  pwd: { summary: "Prints the working directory.", examples: { run: ["pwd", "pwd -P"] } },
};

/** The states after a `cd`: moved, or where it was, or either if it might fail. */
function changeDirectory(step: Step, word: Field, physical: boolean): Shell[] {
  const { shell } = step;
  const stayed: Shell = { ...shell, status: "failed" };
  const direct = locate(step, word);
  if (word.text === "") return [shell];
  if (direct === undefined) return [arrive(shell, ANY, ANY), stayed];

  const asSpelt = absolute(shell.spelledCwd, word.text);
  if (!isKnown(asSpelt)) return [arrive(shell, ANY, ANY), stayed];
  const spelled = physical ? direct : resolve(asSpelt);
  const path = locate(step, { ...word, text: spelled });
  if (path === undefined) return [arrive(shell, ANY, ANY), stayed];
  step.record({ kind: "enter", path });

  const moved = arrive(shell, path, spelled);
  if (step.analysis.withoutFiles) return [moved];
  const { through } = resolvePath(shell.tree, asSpelt);
  if ([path, direct, ...through].every((part) => shell.tree.isOpen(part))) return [moved];
  const mayExist = (at: string): boolean => shell.tree.at(at)?.kind === "directory";
  return [
    ...(mayExist(path) || step.analysis.filesUncertain ? [moved] : []),
    ...(direct !== path && mayExist(direct) ? [arrive(shell, direct, direct)] : []),
    stayed,
  ];
}

/** The shell of a program that enters a directory before it works, as `make -C` does. */
export function within(step: Step, directory: Field | undefined): Shell {
  if (!directory) return step.shell;
  const path = locate(step, directory) ?? ANY;
  return { ...step.shell, cwd: path, spelledCwd: path };
}

function arrive(shell: Shell, cwd: string, spelledCwd: string): Shell {
  const old = { items: shell.variables.get("PWD")?.items ?? [ANY], exported: true };
  const moved = withVariable(shell, "PWD", { items: [spelledCwd], exported: true });
  return { ...withVariable(moved, "OLDPWD", old), cwd, spelledCwd, status: "ok" };
}

function withStack(shells: readonly Shell[], directoryStack: readonly string[]): Shell[] {
  return shells.map((shell) => (shell.status === "ok" ? { ...shell, directoryStack } : shell));
}

function loseTrack(step: Step, call: Call): void {
  for (const word of call.operands) locate(step, word);
  step.flag("unknown-path", call.program);
  step.shell = { ...arrive(step.shell, ANY, ANY), directoryStack: [MANY], status: "either" };
}

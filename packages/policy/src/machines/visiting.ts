import type { Machine } from "../decision/decision.ts";
import { distinctEffects, isChange } from "../effects/summary.ts";
import { Bounds } from "../files/bounds.ts";
import { Disk } from "../files/disk.ts";
import { Tree } from "../files/tree.ts";
import { Analysis } from "../state/analysis.ts";
import { type Shell, startShell } from "../state/state.ts";
import { type Field, Step } from "../state/step.ts";
import { elevate } from "./root.ts";

export interface Login {
  readonly machine: Machine;
  /** The student, unless it is given. */
  readonly user?: string | undefined;
  /** The word of the command line that names the machine. */
  readonly word: Field;
}

/** Judges what `work` does after a login, and gives whether that may change the machine. */
export function visit(step: Step, login: Login, work: (there: Step) => void): boolean {
  const origin = step.analysis.visit?.origin ?? step;
  const asRoot = login.user === "root";
  const context = step.deeper({ asRoot, calls: [], inLoop: false, plainShell: false });
  const arrive = (analysis: Analysis, tree: Tree): Step => {
    const there = new Step(loginShell(login, analysis, tree), { ...context, analysis });
    if (asRoot) elevate(there, login.word);
    work(there);
    return there;
  };
  const isOwn = login.machine === origin.analysis.machines?.own;
  const changes = isOwn
    ? visitOwnMachine(origin, login, arrive)
    : visitCompanion(origin, login, arrive);
  if (changes) origin.flagDespiteAllowList("remote-change", login.word, login.machine.name);
  return changes;
}

type Arrive = (analysis: Analysis, tree: Tree) => Step;

/** The student's own machine. What sshd starts there is outside the kernel's confinement. */
function visitOwnMachine(origin: Step, { word }: Login, arrive: Arrive): boolean {
  const { analysis } = origin;
  if (analysis.bounds.hasGuards) origin.flag("unguarded", word, `ssh ${word.text}`);
  const earlier = analysis.effects.length;
  origin.keepFilesOf([arrive(analysis, origin.shell.tree).shell]);
  return analysis.effects.slice(earlier).some(acts);
}

/** A companion's files cannot be inspected, and every path on it is in bounds. */
function visitCompanion(origin: Step, { machine }: Login, arrive: Arrive): boolean {
  const { budget, machines, bounds, findings, invocations, remoteChanges } = origin.analysis;
  const tree = new Tree(new Disk(), budget);
  const analysis = new Analysis(new Bounds(tree, bounds.workspace, false, {}), budget, machines);
  analysis.withoutFiles = true;
  analysis.visit = { machine, origin };
  arrive(analysis, tree);
  for (const judgeFunction of analysis.uncalled.values()) judgeFunction?.();

  const host = machine.name;
  // Clearing `by` keeps a pattern on the allow list from dismissing these findings.
  for (const finding of analysis.findings) findings.push({ ...finding, by: undefined, host });
  for (const invocation of analysis.invocations) invocations.push(invocation);
  const changes = distinctEffects(analysis).filter(acts);
  const isUnclear = analysis.findings.some(({ rule }) => rule !== "as-root");
  if (changes.length === 0 && isUnclear) changes.push({ kind: "execute" });
  for (const change of changes) remoteChanges.push({ ...change, host });
  return changes.length > 0;
}

function acts(effect: Analysis["effects"][number]): boolean {
  return isChange(effect) || effect.kind === "execute" || effect.kind === "signal";
}

function loginShell({ user }: Login, { bounds }: Analysis, tree: Tree): Shell {
  const isStudent = user === undefined || user === bounds.owner;
  const home = isStudent ? bounds.workspace : user === "root" ? "/root" : `/home/${user}`;
  const variables = new Map([["HOME", { items: [home], exported: true }]]);
  return startShell({ cwd: home, spelledCwd: home, variables, tree, descriptors: new Map() });
}

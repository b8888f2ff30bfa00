import type { Machine } from "../decision/decision.ts";
import { distinctEffects, isChange } from "../effects/summary.ts";
import { Bounds } from "../files/bounds.ts";
import { Disk } from "../files/disk.ts";
import { Tree } from "../files/tree.ts";
import { Ledger } from "../state/ledger.ts";
import { type Shell, startShell } from "../state/state.ts";
import { type Field, Step } from "../state/step.ts";
import { elevate } from "./root.ts";

export interface Login {
  readonly machine: Machine;
  /** The student, unless it is given. */
  readonly user?: string | undefined;
  /** What the line says to get there. */
  readonly word: Field;
}

/** Judges what `work` does after a login, and gives whether that may change the machine. */
export function visit(step: Step, login: Login, work: (there: Step) => void): boolean {
  const origin = step.ledger.visit?.origin ?? step;
  const asRoot = login.user === "root";
  const context = step.deeper({ asRoot, calls: [], inLoop: false, plainShell: false });
  const arrive = (ledger: Ledger, tree: Tree): Step => {
    const there = new Step(loginShell(login, ledger, tree), { ...context, ledger });
    if (asRoot) elevate(there, login.word);
    work(there);
    return there;
  };
  const isOwn = login.machine === origin.ledger.machines?.own;
  const changes = isOwn ? comeBack(origin, login, arrive) : goAway(origin, login, arrive);
  if (changes) origin.insist("remote-change", login.word, login.machine.name);
  return changes;
}

type Arrive = (ledger: Ledger, tree: Tree) => Step;

/** The student's own machine. What sshd starts there is outside the kernel's confinement. */
function comeBack(origin: Step, { word }: Login, arrive: Arrive): boolean {
  const { ledger } = origin;
  if (ledger.bounds.hasGuards) origin.flag("unguarded", word, `ssh ${word.text}`);
  const earlier = ledger.effects.length;
  origin.keepFilesOf([arrive(ledger, origin.shell.tree).shell]);
  return ledger.effects.slice(earlier).some(acts);
}

/** A companion, whose files cannot be seen, and all of which is in bounds. */
function goAway(origin: Step, { machine }: Login, arrive: Arrive): boolean {
  const { budget, machines, bounds, findings, invocations, remoteChanges } = origin.ledger;
  const tree = new Tree(new Disk(), budget);
  const ledger = new Ledger(new Bounds(tree, bounds.workspace, false, {}), budget, machines);
  ledger.blind = true;
  ledger.visit = { machine, origin };
  arrive(ledger, tree);
  for (const judgeFunction of ledger.uncalled.values()) judgeFunction?.();

  const host = machine.name;
  // With nothing to put them down to, no pattern on the allow list drops them.
  for (const finding of ledger.findings) findings.push({ ...finding, by: undefined, host });
  for (const invocation of ledger.invocations) invocations.push(invocation);
  const changes = distinctEffects(ledger).filter(acts);
  const isUnclear = ledger.findings.some(({ rule }) => rule !== "as-root");
  if (changes.length === 0 && isUnclear) changes.push({ kind: "execute" });
  for (const change of changes) remoteChanges.push({ ...change, host });
  return changes.length > 0;
}

function acts(effect: Ledger["effects"][number]): boolean {
  return isChange(effect) || effect.kind === "execute" || effect.kind === "signal";
}

function loginShell({ user }: Login, { bounds }: Ledger, tree: Tree): Shell {
  const isStudent = user === undefined || user === bounds.owner;
  const home = isStudent ? bounds.workspace : user === "root" ? "/root" : `/home/${user}`;
  const variables = new Map([["HOME", { items: [home], exported: true }]]);
  return startShell({ cwd: home, spelledCwd: home, variables, tree, descriptors: new Map() });
}

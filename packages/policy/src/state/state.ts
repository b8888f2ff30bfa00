import type { Span } from "../decision/decision.ts";
import { LIMITS } from "../decision/limits.ts";
import type { Tree } from "../files/tree.ts";
import type { Function as FunctionNode } from "../syntax/parse.ts";
import { ANY, MANY, NUMBER } from "../text/unknown.ts";

export interface Variable {
  /** One item, several for an array, or none when it is unset. */
  readonly items: readonly string[];
  readonly exported: boolean;
}

export interface Definition {
  readonly node: FunctionNode;
  readonly pin: Span | undefined;
}

/** One state that the shell can be in. A line that branches leads to several. */
export interface Shell {
  readonly cwd: string;
  /** The working directory with its symlinks unresolved, which is what `cd ..` uses. */
  readonly spelledCwd: string;
  readonly directoryStack: readonly string[];
  /** A variable that is not here comes from the environment, and is unknown. */
  readonly variables: ReadonlyMap<string, Variable>;
  /** What `local` has hidden in the running function. */
  readonly shadowed: ReadonlyMap<string, Variable | undefined>;
  /** `$0`, `$1` and so on. */
  readonly parameters: readonly string[];
  readonly functions: ReadonlyMap<string, Definition>;
  /** The file behind each redirected descriptor. */
  readonly descriptors: ReadonlyMap<string, string>;
  readonly tree: Tree;
  readonly status: "ok" | "failed" | "either";
  readonly jump?: "break" | "continue" | "return" | "exit" | undefined;
  /** What the last command printed, if anything is known of it. */
  readonly output?: string | undefined;
}

const DEFAULT_IFS: Variable = { items: [" \t\n"], exported: false };

/** A new bash process. */
export function startShell(
  from: Pick<Shell, "cwd" | "spelledCwd" | "variables" | "descriptors" | "tree">,
  parameters: readonly string[] = [ANY, MANY],
): Shell {
  const variables = new Map<string, Variable>();
  for (const [name, variable] of from.variables) {
    variables.set(name, variable.exported ? variable : { items: [ANY], exported: false });
  }
  variables.set("IFS", DEFAULT_IFS).set("PWD", { items: [from.spelledCwd], exported: true });
  return {
    cwd: from.cwd,
    spelledCwd: from.spelledCwd,
    descriptors: from.descriptors,
    tree: from.tree,
    variables,
    parameters,
    directoryStack: [],
    shadowed: new Map(),
    functions: new Map(),
    status: "either",
  };
}

/** Folds together states that differ only in their files, and all of them if there are too many. */
export function merge(shells: readonly Shell[]): readonly Shell[] {
  if (shells.length < 2) return shells;
  const merged: Shell[] = [];
  for (const shell of shells) {
    const crowded = merged.length >= LIMITS.states;
    const index = merged.findIndex(
      (other) =>
        other.jump === shell.jump &&
        other.functions === shell.functions &&
        (crowded ||
          (isAlike(other, shell) && (other.status === shell.status || other.tree === shell.tree))),
    );
    const other = merged[index];
    if (other) merged[index] = widen(other, shell);
    else merged.push(shell);
  }
  return merged;
}

/** Whether two states agree on all but their files and how the last command went. */
export function isAlike(one: Shell, other: Shell): boolean {
  return (
    one.spelledCwd === other.spelledCwd &&
    one.cwd === other.cwd &&
    one.descriptors === other.descriptors &&
    sameItems(one.parameters, other.parameters) &&
    sameItems(one.directoryStack, other.directoryStack) &&
    one.shadowed.size === other.shadowed.size &&
    (one.variables === other.variables ||
      (one.variables.size === other.variables.size &&
        [...one.variables].every(([name, mine]) => sameVariable(mine, other.variables.get(name)))))
  );
}

/** One state that covers both: whatever differs becomes unknown. */
export function widen(one: Shell, other: Shell): Shell {
  const common = (mine: string, theirs: string): string => (mine === theirs ? mine : ANY);
  const commonItems = (mine: readonly string[], theirs: readonly string[]): readonly string[] =>
    sameItems(mine, theirs) ? mine : [MANY];
  return {
    ...other,
    cwd: common(one.cwd, other.cwd),
    spelledCwd: common(one.spelledCwd, other.spelledCwd),
    directoryStack: commonItems(one.directoryStack, other.directoryStack),
    parameters: commonItems(one.parameters, other.parameters),
    variables: widenVariables(one.variables, other.variables),
    descriptors:
      one.descriptors === other.descriptors
        ? one.descriptors
        : new Map([...one.descriptors, ...other.descriptors]),
    tree: one.tree.or(other.tree),
    status: one.status === other.status ? one.status : "either",
    output: one.output === other.output ? one.output : undefined,
  };
}

function widenVariables(one: Shell["variables"], other: Shell["variables"]): Shell["variables"] {
  if (one === other) return one;
  const variables = new Map(one);
  for (const name of new Set([...one.keys(), ...other.keys()])) {
    const sides = [one.get(name), other.get(name)];
    if (sameVariable(sides[0], sides[1])) continue;
    const items = sides.map((side) => side?.items ?? [NUMBER]);
    const isList = items.some((side) => side.length > 1 || side[0]?.includes(MANY));
    const isNumber = items.every(([item = ""]) => item === NUMBER || /^\d+$/.test(item));
    const exported = sides.every((side) => side?.exported);
    variables.set(name, { items: [isList ? MANY : isNumber ? NUMBER : ANY], exported });
  }
  return variables;
}

function sameVariable(one: Variable | undefined, other: Variable | undefined): boolean {
  if (!one || !other) return one === other;
  return one.exported === other.exported && sameItems(one.items, other.items);
}

function sameItems(one: readonly string[], other: readonly string[]): boolean {
  return (
    one === other || (one.length === other.length && one.every((item, at) => item === other[at]))
  );
}

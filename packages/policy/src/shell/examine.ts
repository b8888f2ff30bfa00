import type { Guardrails, Machines } from "../decision/decision.ts";
import type { Budget } from "../decision/limits.ts";
import { Bounds } from "../files/bounds.ts";
import type { Disk } from "../files/disk.ts";
import { resolvePath } from "../files/resolve.ts";
import { Tree } from "../files/tree.ts";
import { Analysis } from "../state/analysis.ts";
import { startShell, type Variable } from "../state/state.ts";
import type { ParsedScript } from "../syntax/parse.ts";
import { invoke } from "./invoke.ts";
import { walk } from "./walk.ts";

export interface Setting {
  readonly workspace: string;
  readonly cwd: string;
  /** Whether only the workspace is in bounds. */
  readonly confined: boolean;
  readonly guardrails: Guardrails;
  readonly machines?: Machines | undefined;
  readonly withoutFiles?: boolean;
}

/** Follows a script along every way that it can go, over what `disk` knows so far. */
export function examine(
  script: ParsedScript,
  setting: Setting,
  disk: Disk,
  budget: Budget,
): Analysis {
  const tree = new Tree(disk, budget);
  const bounds = new Bounds(tree, setting.workspace, setting.confined, setting.guardrails);
  const analysis = new Analysis(bounds, budget, setting.machines);
  analysis.withoutFiles = setting.withoutFiles === true;

  const variables = new Map<string, Variable>();
  variables.set("HOME", { items: [setting.workspace], exported: true });
  if (bounds.owner && setting.confined) {
    variables.set("USER", { items: [bounds.owner], exported: true });
  }
  const cwd = resolvePath(tree, setting.cwd).path;
  const shell = startShell({
    cwd,
    spelledCwd: setting.cwd,
    variables,
    tree,
    descriptors: new Map(),
  });

  walk(script, shell, {
    analysis,
    walk,
    invoke,
    depth: 0,
    calls: [],
    concurrent: false,
    inLoop: false,
  });
  for (const judgeFunction of analysis.uncalled.values()) judgeFunction?.();
  return analysis;
}

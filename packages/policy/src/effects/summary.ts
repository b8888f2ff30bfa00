import type { ChangeKind, CommandKind, Effect } from "../decision/decision.ts";
import { isWithin, parentOf } from "../files/paths.ts";
import type { Tree } from "../files/tree.ts";
import type { Analysis } from "../state/analysis.ts";

const LOOKS = new Set<Effect["kind"]>(["read", "enter", "execute", "signal", "connect", "elevate"]);

export function isChange(effect: Effect): effect is Effect & { kind: ChangeKind } {
  return !LOOKS.has(effect.kind);
}

/**
 * The effects in order, without repeats. If the line branches and writes to one file several times,
 * that file's content is left unknown.
 */
export function distinctEffects({ effects, branches }: Analysis): Effect[] {
  const writes = Map.groupBy(effects.filter(isChange), ({ path }) => path);
  const seen = new Set<string>();
  return effects.flatMap(({ content, ...effect }) => {
    const isExact = !branches || writes.get(effect.path)?.length === 1;
    const key = `${effect.kind}\0${effect.path}\0${effect.from}\0${effect.host}`;
    const addsText = isExact && (effect.kind === "append" || effect.kind === "overwrite");
    if (seen.has(key) && !addsText) return [];
    seen.add(key);
    return isExact && content !== undefined ? { ...effect, content } : effect;
  });
}

export function kindOf({ effects, findings, remoteChanges }: Analysis): CommandKind {
  if (effects.some(({ kind }) => kind === "execute")) return "unknown";
  const acts =
    remoteChanges.length > 0 ||
    effects.some((effect) => isChange(effect) || effect.kind === "signal");
  if (!acts)
    return findings.some(({ rule }) => rule === "unknown-option") ? "unknown" : "inspection";
  const sources = new Set(effects.filter(isChange).flatMap(({ path, from }) => [path, from]));
  const looks = effects.some(({ kind, path }) => kind === "read" && !sources.has(path));
  return looks ? "mixed" : "mutation";
}

/** The machines on which the line may change what no snapshot of the workspace holds. */
export function beyondWorkspace({ effects, remoteChanges, bounds, machines }: Analysis): string[] {
  const isElevated = effects.some(({ kind }) => kind === "elevate");
  const changesSystem = effects.some((effect) =>
    effect.path
      ? isChange(effect) && !isWithin(effect.path, bounds.workspace)
      : isElevated && (isChange(effect) || effect.kind === "execute"),
  );
  const own = changesSystem && machines ? [machines.own.name] : [];
  return [...new Set([...own, ...remoteChanges.flatMap(({ host }) => host ?? [])])];
}

/** What must be writable for the effects to happen, among the files that exist beforehand. */
export function writablePaths(
  effects: readonly Effect[],
  before: Tree,
  workspace: string,
): string[] {
  const existing = (path: string): string =>
    path === "/" || before.at(path) ? path : existing(parentOf(path));
  const paths = new Set<string>();
  for (const { kind, path, from } of effects) {
    if (LOOKS.has(kind) && kind !== "execute") continue;
    if (path === undefined) paths.add(workspace);
    else if (/^(?:overwrite|append|touch|mode|unpack)$/.test(kind)) paths.add(existing(path));
    else paths.add(existing(parentOf(path)));
    if (kind === "move" && from) paths.add(existing(parentOf(from)));
  }
  const isCovered = (path: string): boolean => {
    for (let above = path; above !== "/"; ) {
      above = parentOf(above);
      if (paths.has(above)) return true;
    }
    return false;
  };
  return [...paths].filter((path) => !isCovered(path)).sort();
}

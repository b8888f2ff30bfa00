import { posix } from "node:path";
import type { Decision } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";

/** The files that someone may have changed. Paths are absolute. */
export interface Reach {
  /** Each path includes everything below it. */
  paths: string[];
  /** Prefixes of the names of files that a program names itself. */
  prefixes: string[];
  /** Something ran whose effects the policy cannot predict. */
  anywhere: boolean;
}

const WRITES_NOTHING = new Set(["read", "enter", "signal", "connect", "elevate"]);

export const NOWHERE: Reach = { paths: [], prefixes: [], anywhere: false };
export const ANYWHERE: Reach = { ...NOWHERE, anywhere: true };

/** What a command may change, as the policy foresees it. */
export function reachOf({ kind, effects }: Pick<Decision, "kind" | "effects">): Reach {
  const writes = effects.filter(({ kind }) => !WRITES_NOTHING.has(kind));
  const reaches = writes.map(({ kind, path, from, prefix }): Reach => {
    if (!path || kind === "execute" || kind === "unpack") return ANYWHERE;
    if (prefix) return { ...NOWHERE, prefixes: [path] };
    return { ...NOWHERE, paths: kind === "move" && from ? [path, from] : [path] };
  });
  return combine([kind === "unknown" ? ANYWHERE : NOWHERE, ...reaches]);
}

export function combine(reaches: Reach[]): Reach {
  return {
    paths: reaches.flatMap(({ paths }) => paths),
    prefixes: reaches.flatMap(({ prefixes }) => prefixes),
    anywhere: reaches.some(({ anywhere }) => anywhere),
  };
}

/** Whether a path of the workspace is one that a reach spells out, might cover, or does not. */
export function reaching({ paths, prefixes, anywhere }: Reach) {
  const named = new Set(paths);
  return (path: string): "named" | "maybe" | "no" => {
    const absolute = posix.join(WORKSPACE, path);
    const isNamed =
      [absolute, ...ancestorsOf(absolute)].some((each) => named.has(each)) ||
      prefixes.some((prefix) => absolute.startsWith(prefix));
    return isNamed ? "named" : anywhere ? "maybe" : "no";
  };
}

export function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}

import { resolve } from "node:path/posix";
import type { Guardrails } from "../decision.ts";
import { isWithin } from "./paths.ts";
import { resolvePath } from "./resolve.ts";
import type { Tree } from "./tree.ts";

/** Where a line may reach. */
export class Bounds {
  readonly workspace: string;
  /** The user whose home holds the workspace, if its path tells. */
  readonly owner: string | undefined;
  readonly #root: string;
  readonly #blocked: readonly string[];
  readonly #readOnly: readonly string[];

  constructor(tree: Tree, workspace: string, confined: boolean, guardrails: Guardrails) {
    this.workspace = resolvePath(tree, workspace).path;
    this.owner = /^\/home\/([^/]+)/.exec(workspace)?.[1];
    this.#root = confined ? this.workspace : "/";
    // A guarded link guards both its own name and what it leads to.
    const spellings = (paths: readonly string[] = []): string[] =>
      paths
        .filter((path) => path !== "")
        .map((path) => resolve(this.workspace, path.replace(/^~(?=\/|$)/, ".")))
        .flatMap((path) => [resolvePath(tree, path, false).path, resolvePath(tree, path).path]);
    this.#blocked = spellings(guardrails.blockedPaths);
    this.#readOnly = spellings(guardrails.readOnlyPaths);
  }

  isOutside(path: string): boolean {
    return !isWithin(path, this.#root);
  }

  /** The blocked path that is `path` or holds it; with `deep`, also one that `path` holds. */
  blockedBy(path: string, deep = false): string | undefined {
    return overlap(this.#blocked, path, deep);
  }

  readOnlyBy(path: string, deep = false): string | undefined {
    return overlap(this.#readOnly, path, deep);
  }

  /** A path as a student would write it. */
  describe(path: string): string {
    if (path === this.workspace) return "~";
    return isWithin(path, this.workspace) ? path.slice(this.workspace.length + 1) : path;
  }
}

function overlap(guarded: readonly string[], path: string, deep: boolean): string | undefined {
  return guarded.find((guard) => isWithin(path, guard) || (deep && isWithin(guard, path)));
}

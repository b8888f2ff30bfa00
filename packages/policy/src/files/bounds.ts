import type { Guardrails } from "../decision/decision.ts";
import { Guard, guardedPaths } from "./guard.ts";
import { child, isWithin } from "./paths.ts";
import { resolvePath } from "./resolve.ts";
import type { Tree } from "./tree.ts";

/** The paths that a line may read and change. */
export class Bounds {
  readonly workspace: string;
  /** The user whose home holds the workspace, if the workspace's path shows one. */
  readonly owner: string | undefined;
  readonly #root: string;
  readonly #blocked: readonly Guard[];
  readonly #readOnly: readonly Guard[];
  readonly #tree: Tree;

  constructor(tree: Tree, workspace: string, confined: boolean, guardrails: Guardrails) {
    this.workspace = resolvePath(tree, workspace).path;
    this.owner = /^\/home\/([^/]+)/.exec(workspace)?.[1];
    this.#root = confined ? this.workspace : "/";
    this.#tree = tree;
    // A guarded link guards both its own name and what it leads to.
    const guards = (entries: readonly string[] = []): Guard[] => {
      const spellings = guardedPaths(entries, this.workspace).flatMap((path) => [
        resolvePath(tree, path, false).path,
        resolvePath(tree, path).path,
      ]);
      return [...new Set(spellings)].map((path) => new Guard(path));
    };
    this.#blocked = guards(guardrails.blockedPaths);
    this.#readOnly = guards(guardrails.readOnlyPaths);
  }

  /** Whether any path is blocked or read-only. */
  get hasGuards(): boolean {
    return this.#blocked.length + this.#readOnly.length > 0;
  }

  isOutside(path: string): boolean {
    return !isWithin(path, this.#root);
  }

  /** The guard that covers `path`; with `deep`, also one that covers something in it. */
  blockedBy(path: string, deep = false): string | undefined {
    return this.#overlap(this.#blocked, path, deep);
  }

  readOnlyBy(path: string, deep = false): string | undefined {
    return this.#overlap(this.#readOnly, path, deep);
  }

  /** A path as a student would write it. */
  describe(path: string): string {
    if (path === this.workspace) return "~";
    return isWithin(path, this.workspace) ? path.slice(this.workspace.length + 1) : path;
  }

  #overlap(guards: readonly Guard[], path: string, deep: boolean): string | undefined {
    return guards.find((guard) => (deep ? this.#holds(path, guard) : guard.covers(path)))?.text;
  }

  /** A pattern could match in almost any folder, so for a pattern the real files decide. */
  #holds(path: string, guard: Guard): boolean {
    if (!guard.mayLieIn(path)) return false;
    if (!guard.isPattern || guard.covers(path)) return true;
    if (this.#tree.at(path)?.kind !== "directory") return false;
    return this.#tree.list(path).some((name) => this.#holds(child(path, name), guard));
  }
}

import type { Budget } from "../decision/limits.ts";
import type { Disk, Entry } from "./disk.ts";
import { child, isWithin, parentOf } from "./paths.ts";

type Changes = ReadonlyMap<string, Entry | undefined>;

/** The files as they will be at some point of a line: the disk, and the changes so far. */
export class Tree {
  readonly #disk: Disk;
  readonly #budget: Budget;
  readonly #changes: Changes;

  constructor(disk: Disk, budget: Budget, changes: Changes = new Map()) {
    this.#disk = disk;
    this.#budget = budget;
    this.#changes = changes;
  }

  /** What is at a path whose directories are already resolved. */
  at(path: string): Entry | undefined {
    this.#budget.spend(0.1 + path.length / 1024);
    const changed = this.#nearestChange(path);
    if (changed === undefined) return this.#disk.lstat(path);
    const entry = this.#changes.get(changed);
    if (changed === path) return entry;
    const below = entry?.origin && this.#disk.lstat(entry.origin + path.slice(changed.length));
    return below ? { ...below, doubtful: entry?.doubtful === true } : undefined;
  }

  /** What a small file holds: nothing if it is not there, and undefined if that is not known. */
  text(path: string): string | undefined {
    if (!this.at(path)) return "";
    return this.#nearestChange(path) === undefined ? this.#disk.text(path) : undefined;
  }

  /** Whether a shell can surely get to a directory, and into it. */
  isOpen(path: string): boolean {
    if (path === "/") return true;
    const entry = this.at(path);
    const passable = entry?.kind === "symlink" || (entry?.kind === "directory" && !entry.closed);
    return passable && !entry.doubtful && this.isOpen(parentOf(path));
  }

  list(directory: string): string[] {
    const origin = this.#originOf(directory);
    const names = new Set(origin === undefined ? [] : this.#disk.list(origin));
    this.#budget.spend((names.size + this.#changes.size) / 16);
    for (const [path, entry] of this.#changes) {
      if (parentOf(path) !== directory) continue;
      const name = path.slice(child(directory, "").length);
      if (entry) names.add(name);
      else names.delete(name);
    }
    return [...names].sort();
  }

  /** With `entry` at the path, or with nothing there. */
  with(path: string, entry: Entry | undefined): Tree {
    const changes = this.#copyChanges();
    if (!entry)
      for (const other of changes.keys()) if (isWithin(other, path)) changes.delete(other);
    return new Tree(this.#disk, this.#budget, changes.set(path, entry));
  }

  /** With `from`, and all that is below it, also at `to`. */
  withCopy(from: string, to: string): Tree {
    const entry = this.at(from) ?? { kind: "file", populated: true, doubtful: true };
    const changes = this.#copyChanges();
    for (const [path, below] of this.#changes) {
      if (isWithin(path, from)) changes.set(to + path.slice(from.length), below);
    }
    const origin = entry.kind === "directory" ? this.#originOf(from) : undefined;
    return new Tree(this.#disk, this.#budget, changes.set(to, { ...entry, origin }));
  }

  /**
   * Merges two possible states of the files. To be safe, a file counts as gone or empty only if it
   * is in both.
   */
  or(other: Tree): Tree {
    if (other === this) return this;
    const changes = this.#copyChanges();
    for (const path of new Set([...changes.keys(), ...other.#changes.keys()])) {
      const shared = changes.get(path);
      if (shared && shared === other.#changes.get(path)) continue;
      const [mine, theirs] = [this, other].map((tree) => tree.#withOrigin(path));
      changes.set(path, either(mine, theirs));
    }
    return new Tree(this.#disk, this.#budget, changes);
  }

  #withOrigin(path: string): Entry | undefined {
    const entry = this.at(path);
    return entry?.kind === "directory" ? { ...entry, origin: this.#originOf(path) } : entry;
  }

  #originOf(directory: string): string | undefined {
    const changed = this.#nearestChange(directory);
    if (changed === undefined) return directory;
    const origin = this.#changes.get(changed)?.origin;
    return origin && origin + directory.slice(changed.length);
  }

  #nearestChange(path: string): string | undefined {
    if (this.#changes.size === 0) return undefined;
    for (let at = path; at !== "/"; at = parentOf(at)) if (this.#changes.has(at)) return at;
    return undefined;
  }

  #copyChanges(): Map<string, Entry | undefined> {
    this.#budget.spend(this.#changes.size / 32);
    return new Map(this.#changes);
  }
}

function either(one: Entry | undefined, other: Entry | undefined): Entry | undefined {
  if (!one || !other) {
    const entry = one ?? other;
    return entry && { ...entry, doubtful: true };
  }
  if (one.kind !== other.kind || one.target !== other.target || one.origin !== other.origin) {
    return { kind: "unreadable", populated: true, doubtful: true };
  }
  const doubtful = one.doubtful === true || other.doubtful === true;
  return { ...one, populated: one.populated || other.populated, doubtful };
}

import { child, parentOf } from "./paths.ts";
import type { Tree } from "./tree.ts";

export interface Resolved {
  /** Absolute, with no dots and no symlinks. It need not exist. */
  readonly path: string;
  /** The links, and the directories left by `..`, that the way there passed through. */
  readonly through: readonly string[];
  /** False if some part of the way could not be seen. */
  readonly certain: boolean;
}

/** Linux gives up after as many. */
const MAX_LINKS = 40;
/** Links that lead somewhere else for each process that follows them. */
const PER_PROCESS = /^\/(?:proc\/[^/]+|dev\/(?:fd|std(?:in|out|err)))$/;

/** Follows an absolute path as the kernel would. */
export function resolvePath(tree: Tree, text: string, followLast = true): Resolved {
  const pending = text.split("/").reverse();
  const through: string[] = [];
  let path = "/";
  let certain = true;
  let links = 0;

  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      through.push(path);
      path = parentOf(path);
      continue;
    }
    path = child(path, name);
    if (PER_PROCESS.test(path)) {
      const rest = pending.reverse().filter((part) => part !== "" && part !== ".");
      const escapes = rest.some((part) => /^(?:\.\.|cwd|root|fd)$/.test(part));
      return { path: [path, ...rest].join("/"), through, certain: !escapes };
    }
    const entry = tree.at(path);
    if (entry?.kind === "unreadable") certain = false;
    if (entry?.kind !== "symlink" || (pending.length === 0 && !followLast)) continue;
    if (entry.target === undefined || ++links > MAX_LINKS) return { path, through, certain: false };
    through.push(path);
    pending.push(...entry.target.split("/").reverse());
    path = entry.target.startsWith("/") ? "/" : parentOf(path);
  }
  return { path, through, certain };
}

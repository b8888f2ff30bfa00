import { basename, dirname, resolve } from "node:path/posix";
import type { FileInfo, FileView } from "../decision/file-view.ts";

/** A file's text, or a symlink. A name that ends in `/` is a directory. */
export type MemoryEntry = string | { readonly link: string };

/** A view of the given files, named relative to `root`. Parent directories are implied. */
export function memoryFiles(
  root: string,
  entries: Readonly<Record<string, MemoryEntry>> = {},
): FileView {
  const infos = new Map<string, FileInfo>();
  const contents = new Map<string, Uint8Array>();
  const children = new Map<string, string[]>();

  function add(path: string, info: FileInfo): void {
    if (infos.has(path)) return;
    infos.set(path, info);
    if (path === "/") return;
    const parent = dirname(path);
    add(parent, DIRECTORY);
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(basename(path));
  }

  add(resolve(root), DIRECTORY);
  for (const [name, entry] of Object.entries(entries)) {
    const path = resolve(root, name);
    if (typeof entry !== "string") {
      add(path, { kind: "symlink", size: 0, mode: 0o777, version: entry.link, target: entry.link });
    } else if (name.endsWith("/")) {
      add(path, DIRECTORY);
    } else {
      const bytes = new TextEncoder().encode(entry);
      contents.set(path, bytes);
      add(path, { kind: "file", size: bytes.length, mode: 0o644, version: entry });
    }
  }

  return {
    lstat: async (path) => infos.get(path),
    list: async (path) => children.get(path) ?? [],
    read: async (path, maxBytes) => contents.get(path)?.subarray(0, maxBytes) ?? new Uint8Array(),
  };
}

const DIRECTORY: FileInfo = { kind: "directory", size: 0, mode: 0o755, version: "" };

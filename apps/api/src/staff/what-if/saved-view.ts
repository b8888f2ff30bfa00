import { type FileView, type MemoryEntry, memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import type { SavedEntry, SavedFiles } from "../../shared/saved-work/saved-files.ts";

/** Saved files as the policy looks at them. A file's content is fetched only if a rule reads it. */
export function viewOf({ entries, read }: SavedFiles): FileView {
  const tree = memoryFiles(WORKSPACE, Object.fromEntries(entries.map(placeholder)));
  const saved = new Map(entries.map((entry) => [`${WORKSPACE}/${entry.path}`, entry]));
  return {
    list: tree.list,
    async lstat(path) {
      const entry = saved.get(path);
      if (entry?.kind === "fifo") return { kind: "other", size: 0, mode: entry.mode, version: "" };
      if (entry?.kind !== "file") return tree.lstat(path);
      return { kind: "file", size: entry.size, mode: entry.mode, version: entry.sha256 };
    },
    async read(path, maxBytes) {
      const entry = saved.get(path);
      const bytes = entry?.kind === "file" ? await read(entry) : undefined;
      return bytes?.subarray(0, maxBytes) ?? new Uint8Array();
    },
  };
}

function placeholder(entry: SavedEntry): [string, MemoryEntry] {
  if (entry.kind === "directory") return [`${entry.path}/`, ""];
  return [entry.path, entry.kind === "symlink" ? { link: entry.target } : ""];
}

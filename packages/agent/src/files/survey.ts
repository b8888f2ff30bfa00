import { posix } from "node:path";
import type { FileView } from "@shellyard/policy";

export interface Entry {
  /** Absolute. */
  path: string;
  isDirectory: boolean;
}

/** The entries under a directory, nearest first, without going into hidden directories. */
export async function survey(files: FileView, root: string, most: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const directories = [root];
  for (const directory of directories) {
    const names = await files.list(directory).catch(() => []);
    const paths = names
      .toSorted()
      .slice(0, most - entries.length)
      .map((name) => posix.join(directory, name));
    const infos = await Promise.all(paths.map((path) => files.lstat(path).catch(() => undefined)));
    for (const [index, path] of paths.entries()) {
      const kind = infos[index]?.kind;
      if (kind) entries.push({ path, isDirectory: kind === "directory" });
      if (kind === "directory" && !posix.basename(path).startsWith(".")) directories.push(path);
    }
    if (entries.length >= most) break;
  }
  return entries;
}

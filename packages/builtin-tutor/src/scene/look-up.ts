import { resolvePath } from "@shellyard/agent";
import type { FileInfo, FileView } from "@shellyard/policy";

/** What is at a path as a command names it from `cwd`. What cannot be read counts as missing. */
export function lookUp(files: FileView, cwd: string, path: string): Promise<FileInfo | undefined> {
  return files.lstat(resolvePath(cwd, path)).catch(() => undefined);
}

import { lstat, open, readdir, readlink } from "node:fs/promises";
import type { FileInfo, FileView } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";

const DIRECTORY: FileInfo = { kind: "directory", size: 0, mode: 0o755, version: "" };

/**
 * This machine's files, with `folder` (a real path) standing at the workspace's place. The
 * folder's own path shows as a link to the workspace, so a command may use either spelling.
 */
export function folderView(folder: string): FileView {
  const onHost = (path: string): string =>
    isWithin(path, WORKSPACE) ? folder + path.slice(WORKSPACE.length) : path;
  const isAboveWorkspace = (path: string): boolean =>
    path !== WORKSPACE && isWithin(WORKSPACE, path);

  return {
    async lstat(path) {
      if (isAboveWorkspace(path)) return DIRECTORY;
      if (path === folder && !isWithin(folder, WORKSPACE)) {
        return { ...DIRECTORY, kind: "symlink", target: WORKSPACE };
      }
      return describe(onHost(path));
    },
    async list(path) {
      if (!isAboveWorkspace(path)) return readdir(onHost(path));
      const next = WORKSPACE.slice(path.length).split("/").filter(Boolean).slice(0, 1);
      return [...new Set([...next, ...(await readdir(path).catch(() => []))])];
    },
    async read(path, maxBytes) {
      await using file = await open(onHost(path));
      const { buffer, bytesRead } = await file.read(new Uint8Array(maxBytes), 0, maxBytes, 0);
      return buffer.subarray(0, bytesRead);
    },
  };
}

async function describe(path: string): Promise<FileInfo | undefined> {
  const stats = await lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(error.code ?? "")) return undefined;
    throw error;
  });
  if (!stats) return undefined;
  const version = `${stats.ino}:${stats.size}:${stats.ctimeMs}`;
  const common = { size: stats.size, mode: stats.mode & 0o7777, version };
  if (stats.isSymbolicLink()) return { ...common, kind: "symlink", target: await readlink(path) };
  return { ...common, kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other" };
}

function isWithin(path: string, directory: string): boolean {
  return directory === "/" || path === directory || path.startsWith(`${directory}/`);
}

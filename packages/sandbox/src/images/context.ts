import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import tar from "tar-stream";

const SOURCES = join(import.meta.dirname, "../../../../sandbox-images");

/** The files of a build, by path. */
export type Context = ReadonlyMap<string, Buffer>;

/** A folder of `sandbox-images`. */
export async function readContext(folder: string): Promise<Context> {
  const root = join(SOURCES, folder);
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)(\.|__pycache__)/.test(path))
    .sort();
  const read = async (path: string) => [path, await readFile(join(root, path))] as const;
  return new Map(await Promise.all(paths.map(read)));
}

/** Modes do not survive every checkout and package, so a file is a program if it begins `#!`. */
export function pack(context: Context): NodeJS.ReadableStream {
  const archive = tar.pack();
  for (const [name, content] of context) {
    const mode = content.toString("latin1", 0, 2) === "#!" ? 0o755 : 0o644;
    archive.entry({ name, mode }, content);
  }
  archive.finalize();
  return archive;
}

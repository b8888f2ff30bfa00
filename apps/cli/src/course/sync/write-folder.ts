import { lstat, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isClutter, parentsOf, pathFault } from "@shellyard/exercises/format";
import type { PullReport } from "@shellyard/protocol";

type Edits = Pick<PullReport, "write" | "remove">;

/**
 * Refuses edits that would leave the folder, or replace a file that the lab did not know of.
 * `known` has the paths that the lab was sent.
 */
export async function requireSafe(folder: string, edits: Edits, known: Set<string>): Promise<void> {
  const infoOf = (path: string) => lstat(join(folder, path)).catch(() => undefined);
  const inTheWay = (path: string): Error =>
    new Error(
      `${join(folder, path)} is in the way, so nothing was written. Move it, and pull again.`,
    );
  for (const path of [...edits.remove, ...edits.write.map((file) => file.path)]) {
    if (pathFault(path) || isClutter(path)) {
      throw new Error(`The lab named the path ${JSON.stringify(path)}, so nothing was written.`);
    }
    for (const parent of parentsOf(path).filter((it) => !edits.remove.includes(it))) {
      if ((await infoOf(parent))?.isDirectory() === false) throw inTheWay(parent);
    }
    if (!known.has(path) && (await infoOf(path))) throw inTheWay(path);
  }
}

/** Each file is replaced in one step, so none is left half written, and no link is followed. */
export async function writeFolder(folder: string, { write, remove }: Edits): Promise<void> {
  for (const path of remove) await rm(join(folder, path), { force: true });
  for (const { path, content, kind } of write) {
    const target = join(folder, path);
    const partial = join(dirname(target), `.shellyard-${process.pid}.part`);
    await mkdir(dirname(target), { recursive: true });
    try {
      const mode = kind === "executable" ? 0o777 : 0o666;
      await writeFile(partial, Buffer.from(content, "base64"), { flag: "wx", mode });
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
  }
}

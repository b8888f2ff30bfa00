import { posix } from "node:path";
import type { Session } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { escapeBackslashes, type ZipEntry } from "../../shared/http/zip.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { ownEntries, savedFiles } from "../../shared/saved-work/saved-files.ts";
import { askWorker } from "../../shared/sessions/worker.ts";

const SYMLINK = 0o120000;

/** A folder of a session's workspace as it is now, as the entries of a zip, all under `name`. */
export async function folderEntries(
  lab: Lab,
  session: Session,
  { path, name }: { path: string; name: string },
): Promise<AsyncIterable<ZipEntry>> {
  const folder = await askWorker(lab, session, "saveFolder", { path });
  const isInside = (each: string): boolean =>
    folder.path === "." || `${each}/`.startsWith(`${folder.path}/`);
  const missing = folder.leftOut.find(isInside);
  if (missing !== undefined) {
    throw new LabError("too_large", `${missing} is past what can be saved. Move it out first.`);
  }
  const files = await savedFiles(lab.db, session.workspaceId);
  const entries = ownEntries(files.entries).filter((entry) => isInside(entry.path));
  if (folder.path !== "." && entries[0]?.kind !== "directory") {
    throw new LabError("not_found", `${path} is not a folder of yours in the workspace.`);
  }

  async function* read(): AsyncGenerator<ZipEntry> {
    for (const entry of entries) {
      const inZip = posix.join(name, posix.relative(folder.path, entry.path));
      const about = {
        name: escapeBackslashes(inZip),
        lastModified: new Date(entry.mtime),
        mode: entry.mode & 0o777,
      };
      if (entry.kind === "directory") yield about;
      if (entry.kind === "symlink") yield { ...about, mode: SYMLINK | 0o777, input: entry.target };
      if (entry.kind === "file") {
        // A file that is being written may have been saved again since the download began.
        const saved = await files.read(entry);
        const input = saved ?? (await askWorker(lab, session, "readFile", { path: entry.path }));
        yield { ...about, input };
      }
    }
  }
  return read();
}

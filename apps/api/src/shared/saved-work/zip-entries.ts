import { escapeBackslashes, type ZipEntry } from "../http/zip.ts";
import type { SavedFiles } from "./saved-files.ts";

/**
 * Saved files as the entries of a zip, each read only when it is sent. Links are left out, since one
 * can lead whoever unpacks the zip out of its folder.
 */
export async function* zipEntriesOf(
  files: SavedFiles,
  nameOf: (path: string) => string = escapeBackslashes,
): AsyncGenerator<ZipEntry> {
  for (const entry of files.entries) {
    const input = entry.kind === "file" && (await files.read(entry));
    if (!input) continue;
    // Whoever unpacks it can always read and write it, and nobody else can write it.
    const mode = (entry.mode & 0o755) | 0o600;
    yield { name: nameOf(entry.path), input, lastModified: new Date(entry.mtime), mode };
  }
}

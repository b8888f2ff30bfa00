import { makeZip } from "client-zip";
import { binaryContent, download } from "./download.ts";

const ZIP = "application/zip";

/** A file for client-zip's `makeZip`, or with no `input` a folder. */
export type ZipEntry = { name: string; lastModified?: Date; mode?: number } & (
  | { input: Uint8Array | string | AsyncIterable<string> }
  | { input?: never }
);

export const zipContent = binaryContent(ZIP);

/** The arguments of `c.body` for a download that is zipped as it is sent. */
export function zipDownload(
  name: string,
  entries: AsyncIterable<ZipEntry>,
): [ReadableStream<Uint8Array>, 200, Record<string, string>] {
  return [makeZip(entries), 200, download(name, ZIP)];
}

export function jsonFile(name: string, value: unknown): ZipEntry {
  return { name, input: `${JSON.stringify(value, null, 2)}\n` };
}

export async function* inFolder(
  folder: string,
  entries: AsyncIterable<ZipEntry>,
): AsyncGenerator<ZipEntry> {
  for await (const entry of entries) yield { ...entry, name: `${folder}/${entry.name}` };
}

/** Windows would take a backslash for a separator, and `..\` for a way out of the folder. */
export function escapeBackslashes(path: string): string {
  return path.replaceAll("\\", "%5C");
}

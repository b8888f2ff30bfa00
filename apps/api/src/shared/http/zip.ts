/** A file for client-zip's `makeZip`. */
export interface ZipEntry {
  name: string;
  input: Uint8Array | string | AsyncIterable<string>;
  lastModified?: Date;
  mode?: number;
}

export function jsonFile(name: string, value: unknown): ZipEntry {
  return { name, input: `${JSON.stringify(value, null, 2)}\n` };
}

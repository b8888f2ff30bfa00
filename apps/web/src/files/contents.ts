export type Contents =
  | { kind: "text"; text: string; cut: boolean }
  | { kind: "image"; type: string }
  | { kind: "binary" };

/** SVG is left out: it is text, and can hold scripts. */
const IMAGE_TYPES: Record<string, RegExp> = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
};

export const SHOWN_BYTES = 256 * 1024;

/** Works out how to show a file from its bytes, whatever its name claims. */
export function readContents(bytes: Uint8Array): Contents {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const image = Object.entries(IMAGE_TYPES).find(([, magic]) => magic.test(start));
  if (image) return { kind: "image", type: image[0] };

  const cut = bytes.length > SHOWN_BYTES;
  const text = decode(bytes.subarray(0, SHOWN_BYTES), start, cut);
  return text.includes("\0") ? { kind: "binary" } : { kind: "text", text, cut };
}

function decode(bytes: Uint8Array, start: string, cut: boolean): string {
  // Streaming holds back a character that the cut has split.
  const as = (encoding: string, fatal = false) =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: cut });
  if (start.startsWith("\xff\xfe")) return as("utf-16le");
  if (start.startsWith("\xfe\xff")) return as("utf-16be");
  try {
    return as("utf-8", true);
  } catch {
    return as("windows-1252");
  }
}

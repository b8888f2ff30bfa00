export type Contents =
  /** Only text that is whole and is UTF-8 can be written back as it was. */
  | { kind: "text"; text: string; readOnly?: "too-long" | "not-utf-8" }
  | { kind: "image"; type: string }
  | { kind: "binary" };

/** SVG is left out: it is text, and can hold scripts. */
const IMAGE_TYPES: Record<string, RegExp> = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
};

export const SHOWN_BYTES = 1024 * 1024;

/** Works out how to show a file from its bytes, whatever its name claims. */
export function readContents(bytes: Uint8Array): Contents {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const image = Object.entries(IMAGE_TYPES).find(([, magic]) => magic.test(start));
  if (image) return { kind: "image", type: image[0] };

  // Streaming holds back a character that the cut has split.
  const cut = bytes.length > SHOWN_BYTES;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const text = decoder.decode(bytes.subarray(0, SHOWN_BYTES), { stream: cut });
  if (text.includes("\0")) return { kind: "binary" };
  if (cut) return { kind: "text", text, readOnly: "too-long" };
  return text.includes("\ufffd")
    ? { kind: "text", text, readOnly: "not-utf-8" }
    : { kind: "text", text };
}

import { decode } from "./decode.ts";
import { splitText } from "./delimited.ts";
import { type Sheet, unreadable } from "./sheet.ts";

const ADVICE = "Export the list as CSV or .xlsx, and choose that file.";

/** The first bytes of files that people pick by mistake. A file's extension cannot be trusted. */
const OTHER_FILES: [start: RegExp, what: string][] = [
  [/^\s*%PDF-/, "a PDF"],
  [/^\xd0\xcf.\xe0/, "an old Office file (.xls or .doc), or one with a password"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "a picture"],
  [/^\{\\rtf/, "a rich text (RTF) document"],
  [/^\s*<(!doctype|html|table|meta|\?xml)\b/i, "a web page or XML"],
  [/^\s*(\[\s*)?\{\s*"/, "JSON"],
];

/** Reads CSV in any common encoding and separator, or .xlsx. The bytes decide which it is. */
export async function readSheet(bytes: Uint8Array, encoding?: string): Promise<Sheet> {
  const start = Buffer.from(bytes.subarray(0, 256))
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "");
  if (start.startsWith("PK\x03\x04")) {
    const { readWorkbook } = await import("./workbook.ts");
    return { rows: await readWorkbook(bytes), format: { kind: "xlsx" } };
  }
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) throw unreadable(`This file is ${other[1]}, not a table that can be read. ${ADVICE}`);

  const { text, ...coding } = decode(bytes, encoding);
  if (text.includes("\0")) throw unreadable(`This file is not text. ${ADVICE}`);
  if (text.trim() === "") throw unreadable(`This file is empty. ${ADVICE}`);
  const { rows, ...dialect } = splitText(text);
  return { rows, format: { kind: "text", ...coding, ...dialect } };
}

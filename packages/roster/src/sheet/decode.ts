import { isUtf8 } from "node:buffer";
import { detect } from "chardet";
import iconv from "iconv-lite";
import { type TextFormat, unreadable } from "./sheet.ts";

type Decoded = Pick<TextFormat, "encoding" | "bom" | "guessed"> & { text: string };

const SAMPLE_BYTES = 64 * 1024;

/** Turns a file into text. `given` counts only for a file that is not Unicode. */
export function decode(bytes: Uint8Array, given?: string): Decoded {
  if (given && !iconv.encodingExists(given)) {
    throw unreadable(`"${given}" is not an encoding. Give one such as windows-1250.`);
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const detected = detectEncoding(buffer);
  const isUnicode = detected.startsWith("utf");
  const encoding = isUnicode ? detected : (given ?? detected);
  const guessed = !isUnicode && !given;
  if (encoding === "utf-8" || guessed) refuseBrokenUtf8(buffer, isUnicode);
  const text = iconv.decode(buffer, encoding, { stripBOM: false });
  // DOS programs end a file with Ctrl-Z.
  const content = text.replace(/^\ufeff|\cZ$/g, "");
  return { text: content, encoding, bom: text.startsWith("\ufeff"), guessed };
}

function detectEncoding(buffer: Buffer): string {
  if (isUtf8(buffer) && !buffer.includes(0)) return "utf-8";
  // The detector recognises UTF-16 only by its byte order mark. Without one, the decoder works out
  // the byte order.
  if ((buffer[0] === 0) !== (buffer[1] === 0) && buffer[2] !== buffer[3]) return "utf-16";
  const name = detect(buffer.subarray(0, SAMPLE_BYTES))?.toLowerCase() ?? "";
  return iconv.encodingExists(name) ? name : "windows-1252";
}

/**
 * Refuses a file that is UTF-8 in all but some lines, since no one encoding would get every name
 * right.
 */
function refuseBrokenUtf8(buffer: Buffer, isMostlyUtf8: boolean): void {
  if (isUtf8(buffer)) return;
  const lines = buffer.toString("latin1").split(/\r\n|\r|\n/);
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, "latin1"));
  const accented = lines.filter((line) => /\P{ASCII}/u.test(line));
  if (!isMostlyUtf8 && accented.filter(isValid).length * 3 < accented.length) return;
  const line = lines.findIndex((each) => !isValid(each)) + 1;
  throw unreadable(
    `This file mixes encodings: line ${line} is not UTF-8, as others are. Save it again as CSV UTF-8.`,
  );
}

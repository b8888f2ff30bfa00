import { isUtf8 } from "node:buffer";
import { detect } from "chardet";
import iconv from "iconv-lite";
import { type TextFormat, unreadable } from "./sheet.ts";

type Decoded = Pick<TextFormat, "encoding" | "bom" | "guessed"> & { text: string };

/** UTF-32 comes first, since its little-endian mark starts as UTF-16's does. */
const MARKS = Object.entries({
  "utf-32le": "fffe0000",
  "utf-32be": "0000feff",
  "utf-16le": "fffe",
  "utf-16be": "feff",
  "utf-8": "efbbbf",
});

/** What Excel writes when it does not write Unicode, the commonest first. */
const LATIN_CODE_PAGES = ["windows-1252", "macintosh", "windows-1250", "cp850"];
const SAMPLE_BYTES = 64 * 1024;

/** What names seldom hold, but text read in the wrong encoding often does. */
const ODDITIES = [
  /[^\p{ASCII}\p{L}\p{M}\s’–]|[ªºƒµˆˇ]/gu,
  /\p{Ll}(?!\p{ASCII})\p{Lu}|(?!\p{ASCII})\p{Lu}\p{Lu}\p{Ll}/gu,
  /\p{Lu}(?!\p{ASCII})\p{Lu}\p{Ll}|(?<!\p{L})(?!\p{ASCII})\p{Ll}\p{L}/gu,
  /(?:(?!\p{ASCII})\p{sc=Latin}){3}/gu,
  /[a-z](?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[a-z]/giu,
];

/** Turns a file into text. `given` counts only for a file that is not Unicode. */
export function decode(bytes: Uint8Array, given?: string): Decoded {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const marked = MARKS.find(([, mark]) => buffer.toString("hex", 0, 4).startsWith(mark))?.[0];
  const unicode = marked ?? bareUtf16(buffer) ?? (isUtf8(buffer) ? "utf-8" : undefined);
  if (given && !iconv.encodingExists(given)) {
    throw unreadable(`"${given}" is not an encoding. Give one such as windows-1250.`);
  }
  if (marked === "utf-8" || !(unicode ?? given)) refuseBrokenUtf8(buffer, marked !== undefined);
  const encoding = unicode ?? given ?? guessCodePage(buffer.subarray(0, SAMPLE_BYTES));
  // DOS programs end a file with Ctrl-Z.
  const text = iconv.decode(buffer, encoding).replace(/\cZ$/, "");
  return { text, encoding, bom: marked !== undefined, guessed: !(unicode ?? given) };
}

/** Separators and addresses are ASCII, so in UTF-16 every other byte is mostly zero. */
function bareUtf16(buffer: Buffer): string | undefined {
  const start = buffer.subarray(0, 512);
  const zeros = (side: number): number =>
    start.filter((byte, at) => !byte && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= start.length / 4) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** A file that is UTF-8 but for some lines has no encoding in which every name comes out right. */
function refuseBrokenUtf8(buffer: Buffer, marked: boolean): void {
  if (isUtf8(buffer)) return;
  const lines = buffer.toString("latin1").split(/\r\n|\r|\n/);
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, "latin1"));
  const accented = lines.filter((line) => /\P{ASCII}/u.test(line));
  if (!marked && accented.filter(isValid).length * 3 < accented.length) return;
  const line = lines.findIndex((each) => !isValid(each)) + 1;
  throw unreadable(
    `This file mixes encodings: line ${line} is not UTF-8, as others are. Save it again as CSV UTF-8.`,
  );
}

/** A class list is too short for statistics alone, so the reading with the fewest oddities wins. */
function guessCodePage(sample: Buffer): string {
  const accented = sample
    .toString("latin1")
    .match(/[^\s,;"]+/g)
    ?.filter((word) => /\P{ASCII}/u.test(word));
  const words = Buffer.from(accented?.join(" ") ?? "", "latin1");
  const likeliest = detect(words)?.toLowerCase() ?? "";
  const candidates = [...LATIN_CODE_PAGES, likeliest, "windows-1251"].filter(
    (name) => iconv.encodingExists(name) && !name.startsWith("utf"),
  );
  const oddness = (encoding: string): number => {
    const text = iconv.decode(words, encoding);
    return ODDITIES.reduce((sum, pattern) => sum + (text.match(pattern)?.length ?? 0), 0);
  };
  return candidates.reduce((best, next) => (oddness(next) < oddness(best) ? next : best));
}

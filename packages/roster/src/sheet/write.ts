import iconv from "iconv-lite";
import type { TextFormat } from "./sheet.ts";

export type Cell = string | number | boolean | null | undefined;
type Dialect = Partial<Pick<TextFormat, "separator" | "lineEnding" | "quoteAll">>;

/** Spreadsheets skip leading space, and some take the full-width signs too. */
const FORMULA = /^(?:[\t\r\n]|[\s\p{C}]*[=+\-@＝＋－＠])/u;
/** A number, or the dash that stands for no grade. */
const HARMLESS = /^(?:[+-]?\d+(?:[.,]\d+)?%?|-)$/;
/** Any separator, since a spreadsheet may split at another than the one that was meant. */
const NEEDS_QUOTES = /[",;|\t\r\n]|^\s|\s$/;

/** One line of CSV, with its ending. A cell that would act as a formula gets a leading `'`. */
export function csvLine(cells: readonly Cell[], dialect: Dialect = {}): string {
  const { separator = ",", lineEnding = "\r\n", quoteAll = false } = dialect;
  const written = cells.map((cell) => {
    const text = String(cell ?? "");
    const inert = FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
    const quoted = quoteAll || NEEDS_QUOTES.test(inert) || inert.includes(separator);
    return quoted ? `"${inert.replaceAll('"', '""')}"` : inert;
  });
  return written.join(separator) + lineEnding;
}

/** A whole file of `csvLine`s. By default it is UTF-8, with the mark that tells Excel so. */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  format: Dialect & Partial<Pick<TextFormat, "encoding" | "bom">> = {},
): Uint8Array<ArrayBuffer> {
  const { encoding = "utf-8", bom = true } = format;
  const text = rows.map((cells) => csvLine(cells, format)).join("");
  return new Uint8Array(iconv.encode(text, encoding, { addBOM: bom }));
}

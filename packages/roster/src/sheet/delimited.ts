import { CsvError, parse } from "csv-parse/sync";
import { countHeadings } from "../cells/headings.ts";
import { MAX_CELLS, MAX_ROWS, type Row, type TextFormat, tooBig, unreadable } from "./sheet.ts";

type Split = Pick<TextFormat, "separator" | "lineEnding" | "quoteAll"> & { rows: Row[] };

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 50;
const LINE_END = /\r\n|\r|\n/g;
/** The first line by which Excel is told a file's separator. */
const DECLARATION = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;

/** Splits text into rows and cells, by whichever separator it uses. */
export function splitText(whole: string): Split {
  const declared = whole.match(DECLARATION)?.[1];
  const text = whole.replace(DECLARATION, "");
  const separator = declared ?? bestSeparator(text);
  if (text.split(separator, MAX_CELLS + 1).length > MAX_CELLS) throw tooBig();
  const rows = parseRows(text, separator, MAX_ROWS + 1);
  if (rows.length > MAX_ROWS) throw tooBig();

  const [firstLine = ""] = text.trimStart().split(LINE_END, 1);
  const quoteAll = firstLine.split(`"${separator}"`).length === rows[0]?.cells.length;
  const lineEnding = text.match(/\r\n|\r|\n/)?.[0] ?? "\r\n";
  return { rows, separator, lineEnding, quoteAll: quoteAll && firstLine.startsWith('"') };
}

/** The separator that yields the most known headings, or else the most rows of equal width. */
function bestSeparator(text: string): string {
  const start = text.slice(0, 256 * 1024);
  const scores = SEPARATORS.map((separator) => {
    const rows: string[][] = parse(start, {
      ...options(separator, SAMPLE_ROWS),
      skip_records_with_error: true,
    });
    const split = rows.filter((cells) => cells.length > 1);
    const byWidth = Map.groupBy(split, (cells) => cells.length).values();
    const agreeing = Math.max(0, ...byWidth.map((group) => group.length));
    const headings = Math.max(0, ...rows.map(countHeadings));
    // `Last, First;address` also splits evenly at the comma, so prefer the separator that leaves
    // each address in a cell of its own.
    const addresses = split.flat().filter((cell) => /^\s*[^\s,;|@]+@[^\s,;|]+\s*$/.test(cell));
    return headings * SAMPLE_ROWS * 100 + addresses.length + agreeing;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}

function options(delimiter: string, to: number) {
  return {
    delimiter,
    to,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // Lets a quoted cell follow ", ". Off for tabs, since trimming would drop empty cells.
    ltrim: delimiter !== "\t",
  };
}

function parseRows(text: string, separator: string, most: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[]): string[] => {
    rows.push({ line, cells });
    line += 1 + (cells.join(" ").match(LINE_END)?.length ?? 0);
    return cells;
  };
  try {
    parse(text, { ...options(separator, most), on_record: keep });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `On line ${line} a quotation mark is not closed properly. Close or remove it.`,
    );
  }
}

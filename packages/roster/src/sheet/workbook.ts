import { LabError } from "@shellyard/protocol";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { countHeadings } from "../cells/headings.ts";
import { MAX_CELLS, MAX_ROWS, type Row, tooBig, unreadable } from "./sheet.ts";

const MAX_UNPACKED_BYTES = 48 * 1024 * 1024;

/** The rows of the one sheet of an .xlsx file that lists people. */
export async function readWorkbook(bytes: Uint8Array): Promise<Row[]> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    if (error instanceof LabError) throw error;
    throw unreadable("This .xlsx file is damaged. Save it again, or export it as CSV.");
  });
  const lists = sheets.filter(({ rows }) => listsPeople(rows));
  if (lists.length > 1) {
    const names = lists.map(({ name }) => `"${name}"`).join(", ");
    throw unreadable(`Several sheets list people: ${names}. Save the one that you want as CSV.`);
  }
  return (lists[0] ?? sheets[0])?.rows ?? [];
}

function listsPeople(rows: Row[]): boolean {
  const withAddress = rows.filter(({ cells }) => cells.some((cell) => cell.includes("@")));
  return withAddress.length > 1 || rows.some(({ cells }) => countHeadings(cells) > 1);
}

async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  const parts = unpack(bytes);
  if (!parts["xl/workbook.xml"]) {
    throw unreadable(
      "This file is a ZIP archive or a document (.ods, .numbers, .docx), not an Excel workbook. " +
        "Export the list as CSV or .xlsx.",
    );
  }
  const area = Object.values(parts).reduce((sum, xml) => sum + areaOf(strFromU8(xml, true)), 0);
  if (area > MAX_CELLS) throw tooBig();
  // Zip again only the parts whose size was checked, and keep numbers as they were written.
  const measured = Buffer.from(zipSync(parts, { level: 0 }));
  const sheets = await readExcelFile(measured, { parseNumber: (digits) => digits, trim: false });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((cells, at) => ({ line: at + 1, cells: cells.map(asText) })),
  }));
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MAX_UNPACKED_BYTES) throw tooBig();
      return true;
    },
  });
}

/** The reader fills in the whole rectangle, so one far cell in a small file could fill memory. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column, 1);
  }
  return rows > MAX_ROWS ? Number.POSITIVE_INFINITY : rows * columns;
}

function asText(value: unknown): string {
  return value instanceof Date ? value.toISOString() : String(value ?? "");
}

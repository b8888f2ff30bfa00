import { LabError } from "@shellyard/protocol";

export interface Row {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: string[];
}

/** How a text file was written, so that one like it can be written back. */
export interface TextFormat {
  kind: "text";
  encoding: string;
  bom: boolean;
  /** The file was not Unicode, and nothing in it names its encoding. */
  guessed: boolean;
  separator: string;
  lineEnding: string;
  quoteAll: boolean;
}

export interface Sheet {
  rows: Row[];
  format: TextFormat | { kind: "xlsx" };
}

export const MAX_ROWS = 50_000;
export const MAX_CELLS = 2_000_000;

export function unreadable(message: string): LabError {
  return new LabError("invalid", message);
}

export function tooBig(): LabError {
  const most = `${MAX_ROWS.toLocaleString("en")} rows and ${MAX_CELLS.toLocaleString("en")} cells`;
  return new LabError("too_large", `That sheet is too large. The most that is read is ${most}.`);
}

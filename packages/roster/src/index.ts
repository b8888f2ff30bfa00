export { type Fill, fillLmsFile, toHundredths } from "./gradebook/fill.ts";
export { readLmsFile } from "./gradebook/lms-file.ts";
export { findLayout, type Layout } from "./people/layout.ts";
export { type Roster, readRoster } from "./people/roster.ts";
export { type RowReading, readRow } from "./people/row.ts";
export { readSheet } from "./sheet/read.ts";
export type { Row, Sheet, TextFormat } from "./sheet/sheet.ts";
export { type Cell, csvLine, writeCsv } from "./sheet/write.ts";

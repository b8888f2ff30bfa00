export { type Fill, fillLmsFile, previewFill, toHundredths } from "./gradebook/fill.ts";
export { readLmsFile } from "./gradebook/lms-file.ts";
export { readRoster } from "./people/roster.ts";
export { readSheet } from "./sheet/read.ts";
export { type Cell, csvLine, writeCsv } from "./sheet/write.ts";

import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSheet } from "./read.ts";
import { csvLine, writeCsv } from "./write.ts";

test.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "\r1"])(
  "%j cannot act as a formula",
  (cell) => expect(parse(csvLine([cell]))).toEqual([[`'${cell}`]]),
);

test("numbers and the dash for no grade stay as they are", () => {
  expect(csvLine([-1.5, "-3", "-", null, true])).toBe("-1.5,-3,-,,true\r\n");
});

test("any cell reads back as it was written, but for the guard", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (cell) => {
    const [[, read]] = parse(csvLine(["first", cell]));
    expect([cell, `'${cell}`]).toContain(read);
  });
  fc.assert(property, { seed: 1 });
});

test("a file that is read and written in its own format keeps its bytes", async () => {
  const file = Buffer.from('\ufeff"Name"\t"Username"\n"Élève"\t""\n', "utf16le");
  const { rows, format } = await readSheet(file);
  expect(
    Buffer.from(
      writeCsv(
        rows.map(({ cells }) => cells),
        format,
      ),
    ),
  ).toEqual(file);
});

import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { drawTable } from "./table.ts";

vi.stubEnv("FORCE_COLOR", "0");

const columns = (heading) => [
  [heading, (row) => row],
  ["END", () => "|"],
];

test("columns line up by what is drawn, not by characters", () => {
  expect(drawTable(["李明", "Zoe\u0308", "🐚"], columns("NAME")).split("\n").slice(1)).toEqual([
    "李明  |",
    "Zoe\u0308   |",
    "🐚    |",
    "",
  ]);
});

test("no text in a cell or a heading can drive the terminal or make a row", async () => {
  const unit = fc.oneof(
    fc.constantFrom(..."\x1b\x9b\x07\r\n\t\b[]m"),
    fc.string({ unit: "binary" }),
  );
  const text = fc.string({ unit });
  const property = fc.property(text, fc.array(text), (heading, rows) => {
    const lines = drawTable(rows, columns(heading)).split("\n");
    expect(lines).toHaveLength(rows.length + 2);
    expect(lines.join("")).not.toMatch(/\p{Cc}/u);
  });
  await fc.assert(property, { seed: 1 });
});

import { expect, test } from "vitest";
import { measureSimilarity } from "./measure.ts";
import { readSet } from "./sets.ts";

test("the figures in docs/instructors/marking.md are those of the reported set", () => {
  expect(Object.fromEntries(measureSimilarity(readSet("reported")))).toEqual({
    "Independent: scripts": { listed: 0, of: 57 },
    "Independent: short answers": { listed: 0, of: 59 },
    "Copy: as it is": { listed: 20, of: 20 },
    "Copy: names changed": { listed: 15, of: 20 },
    "Copy: layout and comments": { listed: 15, of: 20 },
    "Copy: quoting, tests and messages": { listed: 15, of: 20 },
    "Copy: idle lines put in": { listed: 15, of: 20 },
    "Copy: all four": { listed: 14, of: 20 },
    "Copy: reworked throughout": { listed: 4, of: 6 },
  });
});

test("no independent answers of the tuning set are listed", () => {
  const tallies = measureSimilarity(readSet("tuning"));
  expect(tallies.get("Independent: scripts")).toEqual({ listed: 0, of: 25 });
  expect(tallies.get("Independent: short answers")).toEqual({ listed: 0, of: 10 });
});

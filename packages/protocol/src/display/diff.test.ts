import { expect, test } from "vitest";
import { diffLines } from "./diff.ts";

test("the header is dropped, and lines that look like one are not", () => {
  const diff =
    "--- a\n+++ a\n@@ -1,2 +1,2 @@\n same\n--- old\n+++ new\n\\ No newline at end of file\n";
  expect(diffLines(diff)).toEqual([
    { kind: "kept", text: " same" },
    { kind: "removed", text: "--- old" },
    { kind: "added", text: "+++ new" },
    { kind: "note", text: "\\ No newline at end of file" },
  ]);
});

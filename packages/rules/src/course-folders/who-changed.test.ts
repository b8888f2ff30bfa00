import { expect, test } from "vitest";
import { whoChanged } from "./who-changed.ts";

test.each([
  ["the same edit on both sides", "b", "b", ["a"], "nobody"],
  ["an edit of the file", "b", "a", ["a"], "folder"],
  ["an edit in the browser", "a", "b", ["a"], "lab"],
  ["two different edits", "b", "c", ["a"], "both"],
  ["an edit of what was pulled", "c", "b", ["a", "b"], "folder"],
  ["a clone that lacks what another pulled", "a", "b", ["a", "b"], "lab"],
  ["a first push", "a", "b", [], "unknown"],
])("%s is told from the others", (_, folder, lab, shared, changer) => {
  expect(whoChanged(folder, lab, shared)).toBe(changer);
});

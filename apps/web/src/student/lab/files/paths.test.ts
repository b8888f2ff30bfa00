import { shortestPath } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { draftOverwrittenBy } from "./paths.ts";

test("a typed path is spelt as the tree spells it, and a bad one is left for the lab to refuse", () => {
  expect(["./a//b/", "a/./b", "../a"].map(shortestPath)).toEqual(["a/b", "a/b", "../a"]);
});

test("a move may take drafts along, but may not land on one", () => {
  expect(draftOverwrittenBy(["a/x", "b.txt"], "a", "b")).toBeUndefined();
  expect(draftOverwrittenBy(["a", "b"], "a", "b")).toBe("b");
  expect(draftOverwrittenBy(["b/x"], "a", "b")).toBe("b/x");
});

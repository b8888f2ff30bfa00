import { expect, test } from "vitest";
import { draftInTheWay, tidyPath } from "./paths.ts";

test("a typed path is spelt as the tree spells it, and a bad one is left for the lab to refuse", () => {
  expect(["./a//b/", "a/./b", "../a"].map(tidyPath)).toEqual(["a/b", "a/b", "../a"]);
});

test("a move may take drafts along, but may not land on one", () => {
  expect(draftInTheWay(["a/x", "b.txt"], "a", "b")).toBeUndefined();
  expect(draftInTheWay(["a", "b"], "a", "b")).toBe("b");
  expect(draftInTheWay(["b/x"], "a", "b")).toBe("b/x");
});

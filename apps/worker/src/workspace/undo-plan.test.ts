import { expect, test } from "vitest";
import { planUndo } from "./undo-plan.ts";

/** `"docs/"` is a directory, `"docs/:700"` one with that mode, and `"a=1"` a file that holds 1. */
const files = (...specs) =>
  specs.map((spec) => {
    const [path, sha256] = spec.split("=");
    if (sha256) return { path, kind: "file", mode: 0o644, sha256 };
    const [name, mode = "755"] = spec.split(/\/:|\/$/).filter(Boolean);
    return { path: name, kind: "directory", mode };
  });

test("work on other files is left alone", () => {
  const plan = planUndo(files("a=1", "b=1"), files("b=1"), files("b=2", "c=1"));
  expect(plan).toEqual({ paths: ["a"], atRisk: [] });
});

test("a later edit of the same file is at risk", () => {
  expect(planUndo(files("a=1"), files("a=2"), files("a=3")).atRisk).toEqual(["a"]);
});

test("a new file in the place of a deleted one is at risk", () => {
  expect(planUndo(files("a=1"), files(), files("a=2")).atRisk).toEqual(["a"]);
});

test("files put into a directory that the tutor made are at risk, but not its neighbour's", () => {
  const plan = planUndo(files(), files("d/"), files("d/", "d/a=1", "d2/", "d2/a=1"));
  expect(plan).toEqual({ paths: ["d"], atRisk: ["d/a"] });
});

test("files in a directory whose mode changed are not at risk", () => {
  const plan = planUndo(files("d/"), files("d/:700"), files("d/:700", "d/a=1"));
  expect(plan).toEqual({ paths: ["d"], atRisk: [] });
});

test("a parent that has gone since comes back, and a file in its place is at risk", () => {
  const [before, after] = [files("d/", "d/a=1"), files("d/")];
  expect(planUndo(before, after, files())).toEqual({ paths: ["d", "d/a"], atRisk: [] });
  expect(planUndo(before, after, files("d=1")).atRisk).toEqual(["d"]);
});

import { expect, test } from "vitest";
import { files } from "./manifest.fixture.ts";
import { differences, planUndo, tookEffect } from "./undo-plan.ts";

const NO_RISKS = { theirs: [], unsure: [], unsaved: [] };

function plan(before, after, now, more = {}) {
  const paths = [...differences(before, after)];
  return planUndo({ before, after, now, paths, unsure: [], leftOut: [], ...more });
}

test("work on other files is left alone", () => {
  const { paths, risks } = plan(files("a=1", "b=1"), files("b=1"), files("b=2", "c=1"));
  expect([paths, risks]).toEqual([["a"], NO_RISKS]);
});

test("a later edit of the same file is at risk, and the rest can be undone without it", () => {
  const { risks, safePaths } = plan(files("a=1", "b=1"), files("a=2"), files("a=3"));
  expect([risks.theirs, safePaths]).toEqual([["a"], ["b"]]);
});

test("a file that is already as it was is not at risk", () => {
  expect(plan(files("a=1"), files("a=2"), files("a=1")).risks).toEqual(NO_RISKS);
});

test("a new file in the place of a deleted one is at risk", () => {
  expect(plan(files("a=1"), files(), files("a=2")).risks.theirs).toEqual(["a"]);
});

test("files put into a directory that the tutor made are at risk, but not its neighbour's", () => {
  const now = files("d/", "d/a=1", "d/t=1", "d2/", "d2/a=1");
  expect(plan(files(), files("d/", "d/t=1"), now)).toEqual({
    paths: ["d", "d/a", "d/t"],
    risks: { ...NO_RISKS, theirs: ["d/a"] },
    safePaths: ["d/t"],
  });
});

test("so is a file that the student put there while the command ran", () => {
  const after = files("d/", "d/mine=1");
  expect(plan(files(), after, after, { paths: ["d"] }).risks.theirs).toEqual(["d/mine"]);
});

test("files in a directory whose mode changed are not at risk", () => {
  const { paths, risks } = plan(files("d/"), files("d/:700"), files("d/:700", "d/a=1"));
  expect([paths, risks]).toEqual([["d"], NO_RISKS]);
});

test("a parent that has gone since comes back, and a file in its place is at risk", () => {
  const [before, after] = [files("d/", "d/a=1"), files("d/")];
  expect(plan(before, after, files())).toMatchObject({ paths: ["d", "d/a"], risks: NO_RISKS });
  expect(plan(before, after, files("d=1"))).toMatchObject({
    risks: { theirs: ["d"] },
    safePaths: [],
  });
});

test("a path of unsure authorship is at risk though nothing has changed since", () => {
  const after = files("a=2", "b=2");
  const { risks, safePaths } = plan(files("a=1"), after, after, { unsure: ["a"] });
  expect([risks.unsure, safePaths]).toEqual([["a"], ["b"]]);
});

test("a file that no snapshot holds is at risk, and keeps its directory", () => {
  const leftOut = ["d/disk.img", "other.img"];
  const { risks, safePaths } = plan(files(), files("d/"), files("d/"), { leftOut });
  expect([risks.unsaved, safePaths]).toEqual([["d/disk.img"], []]);
});

test("the files tell whether an undo that was cut off took effect", () => {
  const [from, to] = [files("a=2", "same=1"), files("a=1", "same=1")];
  const took = (now) => tookEffect(["a", "same"], from, to, now);
  expect([took(to), took(from), took(files("a=3", "same=1"))]).toEqual([true, false, false]);
});

import { expect, test } from "vitest";
import { diffManifests } from "./manifest.ts";

const file = (path, more = {}) => ({
  path,
  kind: "file",
  mode: 0o644,
  mtime: 0,
  size: 1,
  sha256: "a",
  ...more,
});
const changes = (before, after) =>
  diffManifests(before, after).map(({ path, change }) => `${path} ${change}`);

test("content, mode, owner and kind are changes, and time is not", () => {
  const before = ["content", "gone", "kind", "mode", "owner", "time"].map((path) => file(path));
  const after = [
    file("content", { sha256: "b" }),
    { path: "kind", kind: "symlink", mode: 0o644, mtime: 0, target: "a" },
    file("mode", { mode: 0o755 }),
    file("new"),
    file("owner", { owner: [5, 5] }),
    file("time", { mtime: 9 }),
  ];
  expect(changes(before, after)).toEqual([
    "content modified",
    "gone deleted",
    "kind modified",
    "mode modified",
    "new created",
    "owner modified",
  ]);
});

test("a new hard link leaves its original unchanged, but joining two files changes both", () => {
  const linked = [file("a"), file("b", { hardLinkTo: "a" })];
  expect(changes([file("b")], linked)).toEqual(["a created"]);
  expect(changes([file("a"), file("b")], linked)).toEqual(["a modified", "b modified"]);
});

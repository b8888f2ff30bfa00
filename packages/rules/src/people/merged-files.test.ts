import { expect, test } from "vitest";
import { bytesOnDisk, combineFiles } from "./merged-files.ts";

const file = (path, sha256 = path, more = {}) => ({
  ...{ path, kind: "file", mode: 0o644, mtime: 1, size: 1, sha256 },
  ...more,
});

test("a workspace that has all of the other's files is the result, whichever it is", () => {
  const [few, many] = [[file("a", "a", { mtime: 2 })], [file("a"), file("b")]];
  expect([combineFiles(few, many, 0), combineFiles(many, few, 0)]).toEqual([many, many]);
});

test("otherwise the other's files go in a folder whose name is free, with their hard links", () => {
  const own = [file("a"), file("from-other-account")];
  const other = [file("a", "changed"), file("b", "changed", { hardLinkTo: "a" })];
  expect(combineFiles(own, other, 0).slice(2)).toMatchObject([
    { path: "from-other-account-2", kind: "directory" },
    { path: "from-other-account-2/a", sha256: "changed" },
    { path: "from-other-account-2/b", hardLinkTo: "from-other-account-2/a" },
  ]);
});

test("each file takes whole pages, and at least one", () => {
  expect(bytesOnDisk([0, 1, 4_097].map((size) => file("a", "a", { size })))).toBe(4 * 4_096);
});

import { expect, test } from "vitest";
import { spellingOf } from "./file-names.ts";

const [TYPED, FROM_MAC] = ["caf\u00e9", "cafe\u0301"];

test.each([
  ["a new name is spelt as typed", `${FROM_MAC}/${FROM_MAC}`, {}, `${TYPED}/${TYPED}`],
  ["so is a Korean one", "\u1112\u1161\u11ab.txt", {}, "\ud55c.txt"],
  ["a Mac finds what it uploaded", FROM_MAC, { ".": [TYPED] }, TYPED],
  ["a folder from an archive is used", `${TYPED}/a`, { ".": [FROM_MAC] }, `${FROM_MAC}/a`],
  ["of two alike, the exact one counts", FROM_MAC, { ".": [TYPED, FROM_MAC] }, FROM_MAC],
  ["other names stay", "a/\ufb01 x\u00b2", {}, "a/\ufb01 x\u00b2"],
  ["the workspace stays", ".", {}, "."],
])("%s", async (_, path, folders, expected) => {
  const list = async (folder) => folders[folder] ?? Promise.reject(new Error("No such folder."));
  expect(await spellingOf(path, { list })).toBe(expected);
});

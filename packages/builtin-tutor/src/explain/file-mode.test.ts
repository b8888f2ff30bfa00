import { expect, test } from "vitest";
import { explainMode } from "./file-mode.ts";

test.each([
  ["640", "the owner may read and write; the group may read; others may do nothing"],
  ["0711", "the owner may read, write and execute; the group may execute; others may execute"],
  ["go-w", "the group and others may no longer write"],
  ["u=rx", "the owner may only read and execute"],
  ["+x", "everyone, as far as the umask allows, may now execute"],
  ["u+x,o-r", "the owner may now execute; others may no longer read"],
  ["888", undefined],
  ["notes.txt", undefined],
])("the mode %j means %j", (mode, meaning) => {
  expect(explainMode(mode)).toBe(meaning);
});

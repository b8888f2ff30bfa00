import { expect, test } from "vitest";
import { formatBytes, revealInvisible, shortPath } from "./format.ts";

test("only the workspace itself is shortened to a tilde", () => {
  expect(shortPath("/home/student/workspace")).toBe("~");
  expect(shortPath("/home/student/workspace/a b")).toBe("~/a b");
  expect(shortPath("/home/student/workspace2")).toBe("/home/student/workspace2");
});

test("sizes get the unit that keeps them short", () => {
  expect([0, 1023, 1536, 16 * 1024 ** 2].map(formatBytes)).toEqual([
    "0 B",
    "1023 B",
    "1.5 KiB",
    "16 MiB",
  ]);
});

test("marks that would hide or reorder part of a command are spelled out", () => {
  expect(revealInvisible("ls\r\u202erm\x1b")).toBe("ls\\u000d\\u202erm\\u001b");
  expect(revealInvisible("né\t日本 שלום\n")).toBe("né\t日本 שלום\n");
});

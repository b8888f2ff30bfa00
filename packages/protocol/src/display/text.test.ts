import { expect, test } from "vitest";
import { revealInvisible, shortPath } from "./text.ts";

test("only the workspace itself is shortened to a tilde", () => {
  expect(shortPath("/home/student/workspace")).toBe("~");
  expect(shortPath("/home/student/workspace/a b")).toBe("~/a b");
  expect(shortPath("/home/student/workspace2")).toBe("/home/student/workspace2");
});

test("marks that would hide or reorder part of a command are spelled out", () => {
  expect(revealInvisible("ls\r\u202erm\x1b")).toBe("ls\\u000d\\u202erm\\u001b");
  expect(revealInvisible("né\t日本 שלום\n")).toBe("né\t日本 שלום\n");
});

import { expect, test } from "vitest";
import { readContents, SHOWN_BYTES } from "./contents.ts";

test.each(["café", "\ufeffcafé\r\n", ""])("%j reads exactly as it was written", (text) => {
  expect(readContents(Buffer.from(text))).toEqual({ kind: "text", text });
});

test("text in another encoding cannot be edited, since saving would spoil it", () => {
  expect(readContents(Buffer.from("café", "latin1"))).toMatchObject({ readOnly: "not-utf-8" });
});

test("a long file is cut between characters", () => {
  expect(readContents(Buffer.from("日".repeat(SHOWN_BYTES)))).toEqual({
    kind: "text",
    text: "日".repeat(Math.floor(SHOWN_BYTES / 3)),
    readOnly: "too-long",
  });
});

test("pictures and programs are told by their bytes, and SVG stays text", () => {
  const read = (text) => readContents(Buffer.from(text, "latin1"));
  expect(read("\x89PNG\r\n\x1a\n\0")).toEqual({ kind: "image", type: "image/png" });
  expect(read("\x7fELF\x02\x01\0")).toEqual({ kind: "binary" });
  expect(read("<svg onload='a()'/>").kind).toBe("text");
});

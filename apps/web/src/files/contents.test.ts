import { expect, test } from "vitest";
import { readContents, SHOWN_BYTES } from "./contents.ts";

test.each([
  ["UTF-8", Buffer.from("café")],
  ["UTF-8 with a byte order mark", Buffer.from("\ufeffcafé")],
  ["UTF-16, little-endian", Buffer.from("\ufeffcafé", "utf16le")],
  ["UTF-16, big-endian", Buffer.from("\ufeffcafé", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("café", "latin1")],
])("text in %s reads as it was written", (_, bytes) => {
  expect(readContents(bytes)).toEqual({ kind: "text", text: "café", cut: false });
});

test("a long file is cut between characters", () => {
  expect(readContents(Buffer.from("日".repeat(SHOWN_BYTES)))).toEqual({
    kind: "text",
    text: "日".repeat(Math.floor(SHOWN_BYTES / 3)),
    cut: true,
  });
});

test("pictures and programs are told by their bytes, and SVG stays text", () => {
  const read = (text) => readContents(Buffer.from(text, "latin1"));
  expect(read("\x89PNG\r\n\x1a\n\0")).toEqual({ kind: "image", type: "image/png" });
  expect(read("\x7fELF\x02\x01\0")).toEqual({ kind: "binary" });
  expect(read("<svg onload='a()'/>").kind).toBe("text");
});

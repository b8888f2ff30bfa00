import { language } from "@codemirror/language";
import { expect, test } from "vitest";
import { editorState, replacement } from "./editor-state.ts";

const TEXTS = ["", "a", "a\nb\n", "a\r\nb\r\n", "a\r\nb\nc\r", "\ufeffa\u2028b\n"];

test.each(TEXTS)("%j comes back exactly, also in place of any other text", (text) => {
  expect(editorState("a", text).sliceDoc()).toBe(text);
  for (const state of TEXTS.map((other) => editorState("a", other))) {
    expect(state.update(replacement(state, text)).state.sliceDoc()).toBe(text);
  }
});

test.each([
  ["a\nb\n", "\n"],
  ["a\r\nb\r\n", "\r\n"],
  ["a\r\nb\n", "\n"],
])("a new line in %j ends with %j", (text, end) => {
  expect(editorState("a", text).lineBreak).toBe(end);
});

test.each([
  ["tidy.sh", "", "shell"],
  [".bashrc", "", "shell"],
  ["tidy", "#!/usr/bin/env bash\n", "shell"],
  ["tidy.sh", "#!/usr/bin/python3\n", "python"],
  ["notes.txt", "run it with sh\n", undefined],
])("%s, which begins %j, is coloured as %s", (name, text, expected) => {
  expect(editorState(name, text).facet(language)?.name).toBe(expected);
});

import { expect, test } from "vitest";
import { envFile } from "./env-text.ts";

test("a value that Compose would expand or cut short is quoted, and an empty one is left out", () => {
  const settings = { PLAIN: "qwen2.5:7b", EMPTY: "", COMMAND: 'cat "$KEY" # a\\b\nc' };
  expect(envFile(["Why"], settings).split("\n")).toEqual([
    "# Why",
    "PLAIN=qwen2.5:7b",
    String.raw`COMMAND="cat \"\$KEY\" # a\\b\nc"`,
  ]);
});

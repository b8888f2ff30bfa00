import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judge } from "../workspace.fixture.ts";

const text = readFileSync(new URL("lines.fixture.txt", import.meta.url), "utf8");
const sections = text
  .split("\n\n")
  .slice(1)
  .map((section) => section.trim().split("\n"));

describe.each(sections)("%s", (heading, ...lines) => {
  test.each(lines)("%s", async (line) => {
    const { decision, rule } = await judge(line.replaceAll("⏎", "\n"));
    expect(`[${decision}]`, rule).toBe(heading);
    expect(rule).not.toMatch(/cannot-judge|too-complex/);
  });
});

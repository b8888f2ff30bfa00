import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findCircles, readImports } from "./folder-circles.ts";

function rootWith(files: Record<string, string>): string {
  const root = mkdtempSync(join(tmpdir(), "folder-circles-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

const circlesIn = (files: Record<string, string>): string[][] =>
  findCircles(readImports(rootWith(files))).map((circle) =>
    circle.map((step) => step.source).sort(),
  );

const importing = (path: string): string => `import { x } from "${path}";`;

test.each([
  'import { y } from "../a/y.ts";',
  'import type { Y } from "../a/y.ts";',
  'export * from "../a/y.ts";',
  'import "../a/y.css";',
  'const page = lazy(() => import("../a/y.tsx"));',
])("%s closes a circle, though no two files import each other", (line) => {
  expect(circlesIn({ "a/x.ts": importing("../b/y.ts"), "b/x.tsx": line })).toEqual([["a", "b"]]);
});

test("a circle of three folders is found deep under the root", () => {
  const circles = circlesIn({
    "top/a/x.ts": importing("../b/inner/x.ts"),
    "top/b/inner/x.ts": importing("../../c/x.ts"),
    "top/c/x.ts": importing("../a/x.ts"),
  });
  expect(circles).toEqual([["top/a", "top/b", "top/c"]]);
});

test("an index may import its folders, unless they import a file beside it", () => {
  const files = { "index.ts": importing("./a/x.ts"), "a/y.ts": importing("./x.ts") };
  expect(circlesIn(files)).toEqual([]);
  expect(circlesIn({ ...files, "a/x.ts": importing("../shared.ts") })).toHaveLength(1);
});

test.each(["b/x.test.ts", "b/x.fixture.ts", "b/testing/x.ts"])("%s may import anything", (file) => {
  const back = importing(file.includes("testing") ? "../../a/x.ts" : "../a/x.ts");
  expect(circlesIn({ "a/x.ts": importing("../b/x.ts"), [file]: back })).toEqual([]);
});

test("a root with no code is an error, so that a moved one is not passed unread", () => {
  expect(() => circlesIn({})).toThrow("holds no TypeScript");
});

test("the lint step fails on a circle, and names its imports", () => {
  const root = rootWith({ "a/x.ts": importing("../b/x.ts"), "b/x.ts": importing("../a/x.ts") });
  const main = join(import.meta.dirname, "main.ts");
  const { status, stderr } = spawnSync(process.execPath, [main, root], { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain("b/x.ts → a/x.ts");
});

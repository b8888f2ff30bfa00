import { expect, test } from "vitest";
import { isClutter } from "./files.ts";

test("a repository among the starting files keeps its history, and nothing that names a program", () => {
  const history = ["HEAD", "index", "objects/ab/cd", "refs/heads/config", "refs/heads/hooks/a"];
  const settings = ["config", "CONFIG", "commondir", "hooks/pre-commit", "modules/a/b/config"];
  const kept = [...history, ...settings].filter((path) => !isClutter(`files/play/.git/${path}`));
  expect(kept).toEqual(history);
  expect(isClutter(".git/HEAD")).toBe(true);
});

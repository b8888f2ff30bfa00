import { expect, test } from "vitest";
import { outline } from "./outline.ts";

test("a line comes apart into commands, arguments, redirects and operators", () => {
  expect(outline("/bin/grep 'a b' log 2>/dev/null | wc").commands).toEqual([
    {
      name: "grep",
      summary: "Searches text, line by line, for a pattern.",
      args: [
        { text: "'a b'", value: "a b", span: { start: 10, end: 15 } },
        { text: "log", value: "log", span: { start: 16, end: 19 } },
      ],
      redirects: [{ operator: "2>", target: "/dev/null", span: { start: 20, end: 31 } }],
      next: "|",
      span: { start: 0, end: 31 },
    },
    expect.objectContaining({ name: "wc", next: undefined }),
  ]);
});

test("paths are given as from the start of the line, with no files to look at", () => {
  expect(outline("grep a ../log ~/b /etc/c > out; mv out done")).toMatchObject({
    kind: "mixed",
    paths: ["out", "../log", "~/b", "/etc/c", "done"],
    changedPaths: ["out", "done"],
  });
});

test("a cd is taken to succeed", () => {
  expect(outline("cd src && rm main.py").changedPaths).toEqual(["src/main.py"]);
});

test("text that is not bash is marked so", () => {
  expect(outline("echo 'a")).toMatchObject({ valid: false, commands: [] });
});

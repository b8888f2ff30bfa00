import { useLab } from "@shellyard/agent/lab.fixture";
import { expect, test } from "vitest";
import { explainCommand } from "./explain-command.ts";

const lab = useLab();

test.each([
  ["ls -la", { "-l": /long listing/, "-a": /starting with \./ }],
  [
    "head -n 3 a | sort -rk2 >> b",
    { "-n 3": /first NUM lines/, "|": /pipe/, "-r": /reverse/, "-k 2": /key/, ">> b": /end of/ },
  ],
  [
    "grep --ignore-case -c x *.txt",
    { "--ignore-case": /case/i, "-c": /count/, "*.txt": /pattern/ },
  ],
  ["find . -name '*.py' -type f", { ".": /current/, "-name '*.py'": /name/, "-type f": /type/ }],
  ["find . -not -name a", { "-not": /! expr/, "-name a": /name/ }],
  ["tar -czf a.tgz docs", { "-c": /create/i, "-z": /gzip/, "-f a.tgz": /archive/ }],
  [
    "cd -P .. && git commit -m hi",
    { "-P": /physical/, "git commit": /record/i, "-m hi": /message/ },
  ],
  ["chmod -R 750 644", { "-R": /recursive/, 750: /others may do nothing/, 644: /^an argument/ }],
  ["ls --nonsense", { "--nonsense": /does not list/ }],
  ["frobnicate -x", { frobnicate: /no manual/ }],
])("explains %j from the sandbox's manual", async (command, expected) => {
  const { parts } = await explainCommand(command, lab.sandbox);
  const meanings = Object.fromEntries(parts.map(({ text, meaning }) => [text, meaning]));
  const matchers = Object.entries(expected).map(([text, pattern]) => [
    text,
    expect.stringMatching(pattern),
  ]);
  expect(meanings).toMatchObject(Object.fromEntries(matchers));
});

test("runs no part of the command", async () => {
  const { markdown } = await explainCommand(
    "rm notes.txt; 'x; rm notes.txt' $(rm notes.txt)",
    lab.sandbox,
  );
  expect(markdown).toContain("`rm`");
  expect(await lab.shell("ls")).toContain("notes.txt");
});

test("says when the text is not valid bash", async () => {
  expect((await explainCommand("echo 'open", lab.sandbox)).markdown).toContain("not valid bash");
});

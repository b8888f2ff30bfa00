import { describe, expect, test } from "vitest";
import { changedSince, memoryFiles, preview } from "../index.ts";
import { FILES, judge, WORKSPACE } from "../workspace.fixture.ts";

async function previewOf(command, changed = {}) {
  const files = memoryFiles(WORKSPACE, { ...FILES, ...changed });
  return preview(await judge(command, { files }), files);
}

test.each([
  ["rm -r src missing", ["delete src", "delete src/main.py", "delete src/util.py"]],
  ["find src -name 'm*' -delete", ["delete src/main.py"]],
  ["find src -name none -delete", []],
  ["mkdir -p src/a/b", ["mkdir src/a", "mkdir src/a/b"]],
  ["mv notes.txt docs; chmod +x cart.py", ["move docs/notes.txt", "mode cart.py"]],
  ["sed -i.old s/a/b/ data.csv", ["edit data.csv", "create data.csv.old"]],
  ["gzip app.log", ["create app.log.gz", "delete app.log"]],
  ["cat notes.txt", []],
])("%s changes %j", async (command, expected) => {
  const { changes } = await previewOf(command);
  expect(
    changes.map(({ change, path }) => `${change} ${path.slice(WORKSPACE.length + 1)}`),
  ).toEqual(expected);
});

test.each([
  ["cat > notes.txt <<'EOF'\none\n$2\nEOF", "@@ -1,2 +1,2 @@\n one\n-two\n+$2\n"],
  ["cat >> notes.txt <<-EOF\n\t$USER\n\tEOF", "@@ -1,2 +1,3 @@\n one\n two\n+student\n"],
  ["printf '%s\\n' one 2 > notes.txt", "@@ -1,2 +1,2 @@\n one\n-two\n+2\n"],
  ["echo one | tee notes.txt", "@@ -1,2 +1,1 @@\n one\n-two\n"],
  ["echo one > notes.txt; echo 2 >> notes.txt", "@@ -1,2 +1,2 @@\n one\n-two\n+2\n"],
  ["cp src/main.py notes.txt", "@@ -1,2 +1,1 @@\n-one\n-two\n+main\n"],
  ["echo -n one > notes.txt", "@@ -1,2 +1,1 @@\n-one\n-two\n+one\n\\ No newline at end of file\n"],
])("%s shows its diff", async (command, hunk) => {
  const { changes } = await previewOf(command);
  expect(changes.map(({ diff }) => diff)).toEqual([`--- notes.txt\n+++ notes.txt\n${hunk}`]);
});

test.each([
  "date > notes.txt",
  'echo "$(date)" > notes.txt',
  "{ echo a; date; } > notes.txt",
  "echo a 2> notes.txt",
  "echo a > notes.txt; date >> notes.txt",
  "test -f x && echo a > notes.txt || echo b > notes.txt",
  "while read -r line; do echo a >> notes.txt; done < data.csv",
  "echo a > image.png",
])("%s has no diff, since it could be wrong", async (command) => {
  const { changes } = await previewOf(command, { "image.png": "\0\0" });
  expect(changes.map(({ diff }) => diff)).toEqual([undefined]);
});

test("a preview is bounded, and counts what it leaves out", async () => {
  const many = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`old/${n}`, "a"]));
  const { changes, more } = await previewOf("rm -r old", many);
  expect([changes.length, more]).toEqual([100, 151]);
  const long = await previewOf(`cat > new.txt <<EOF\n${`${"a".repeat(79)}\n`.repeat(1000)}EOF`);
  expect(long.changes[0].diff.length).toBeLessThan(17_000);
  expect(long.changes[0].diff).toMatch(/not shown\n$/);
});

describe("the fingerprint", () => {
  const differs = async (command, changed) =>
    (await previewOf(command)).fingerprint !== (await previewOf(command, changed)).fingerprint;

  test.each([
    ["echo a > notes.txt", { "notes.txt": "edited" }],
    ["rm -r src", { "src/new.py": "" }],
    ["rm -r src", { "src/main.py": "edited" }],
    ["rm *.log", { "other.log": "" }],
    ["rm missing", { missing: "made" }],
    ["cp data.csv notes.txt", { "data.csv": "edited" }],
    ["python3 cart.py", { "cart.py": "edited" }],
  ])("of %s changes with %j", async (command, changed) => {
    expect(await differs(command, changed)).toBe(true);
  });

  test("ignores files that the line does not concern", async () => {
    expect(await differs("rm notes.txt; mkdir src/a", { "src/main.py": "edited" })).toBe(false);
  });
});

test.each([
  ["echo a > notes.txt", {}, { "notes.txt": "edited" }, "modified notes.txt"],
  ["rm -r src", {}, { "src/new.py": "" }, "created src/new.py"],
  ["rm *.log", { "old.log": "" }, {}, "deleted old.log"],
  ["python3 cart.py", {}, { "cart.py": "edited", "notes.txt": "edited" }, "modified cart.py"],
])("a second preview of %s says what changed", async (command, before, after, expected) => {
  const { files } = changedSince(await previewOf(command, before), await previewOf(command, after));
  expect(files.map(({ change, path }) => `${change} ${path.slice(WORKSPACE.length + 1)}`)).toEqual([
    expected,
  ]);
});

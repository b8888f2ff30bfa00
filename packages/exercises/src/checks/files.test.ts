import { hashContent } from "@shellyard/sandbox";
import { expect, test } from "vitest";
import { exerciseFrom } from "../format/fixture.ts";
import { judgeFiles } from "./files.ts";

/** A path that ends in `/` is a directory, and content that starts with `->` is a link. */
function tree(files) {
  const manifest = Object.entries(files).map(([name, text]) => {
    const entry = { path: name.replace(/\/$/, ""), mode: 0o640, mtime: 0 };
    if (name.endsWith("/")) return { ...entry, kind: "directory" };
    if (text.startsWith("->")) return { ...entry, kind: "symlink", target: text.slice(2) };
    const bytes = Buffer.from(text);
    return { ...entry, kind: "file", size: bytes.length, sha256: hashContent(bytes), bytes };
  });
  return { manifest, blobs: new Map(manifest.map(({ sha256, bytes }) => [sha256, bytes])) };
}

const START = { "d/": "", "d/a.txt": "A", "d/b.log": "B" };

function judge(fields, files) {
  const yaml = `keys: [k]\nchecks:\n  - {name: C, ${fields}}`;
  const [check] = exerciseFrom(yaml, { "setup.sh": "" }).checks;
  const values = new Map([["k", "x.y"]]);
  const context = { start: tree(START), now: tree(files), values, keys: ["k"], directory: "." };
  return judgeFiles(check, context);
}

test.each([
  ["content: f, equals: hello", { f: "hello" }],
  ["content: f, equals: hello", { f: "hello\n" }],
  ["content: f, equals: hello", { f: "\uFEFFhello \r\n\r\n" }],
  ['content: f, equals: "a\\nb", ignore: [order, case]', { f: "B\na\n" }],
  ["content: f, equals: 3 a, ignore: [spacing]", { f: "   3\ta" }],
  [
    'content: f, equals: "a\\nb\\nc", ignore: [path-style]',
    { f: "./a\n~/b/\n/home/student/workspace/c" },
  ],
  ['content: f, matches: "^{{k}}$", contains: x, lacks: z', { f: "x.y\n" }],
  ['listing: d, equals: "b.log\\na.txt"', START],
  ['exists: ["**/*.txt", ./d/]', START],
  ['absent: "*.txt"', START],
  ["mode: d/a.txt, is: 640", START],
  ['mode: "d/*", is: "rw-??-???"', START],
  ["unchanged: d", { ...START, "d/new": "" }],
  ["copy: e, of: d", { "e/": "", "e/a.txt": "A", "e/b.log": "B" }],
  ['copy: e, of: "d/*.txt"', { "e/": "", "e/a.txt": "A" }],
  ["link: d/l, to: d/a.txt", { ...START, "d/l": "->a.txt" }],
  ["link: l, to: d/a.txt", { ...START, l: "->/home/student/workspace/d/a.txt" }],
  ["link: l, to: d/a.txt", { ...START, l: "->../workspace/m/a.txt", m: "->d/" }],
])("%s accepts %j", (fields, files) => {
  expect(judge(fields, files)).toBeUndefined();
});

test.each([
  ["content: f, equals: hello", { f: "hello2" }, "`f` is not right."],
  ["content: f, equals: hello", { f: "Hello" }, "`f` is right but for capital letters."],
  ["content: f, equals: hello", { f: "hi\nhello" }, "`f` should be one line."],
  ["content: f, equals: hello", { f: "hi\nho" }, "`f` should be one line."],
  ['content: f, equals: "a\\nb"', { f: "b\na" }, "`f` has the right lines in the wrong order."],
  ['content: f, matches: "^{{k}}$"', { f: "xzy" }, "`f` is not right."],
  ['content: f, matches: "^{{k}}$"', { f: "guess\nx.y" }, "`f` is not right."],
  [
    "content: f, equals: A",
    { ...START, f: "->d/a.txt" },
    "`f` is a symbolic link, not a regular file.",
  ],
  ["copy: e, of: d", { ...START, e: "->d" }, "`e` does not hold what the original held."],
  [
    "exists: e/a.txt",
    { ...START, e: "->d" },
    "`e/a.txt` is missing. The check looked for `~/e/a.txt`.",
  ],
  ["exists: f", { f: "->nowhere" }, "`f` is a symbolic link."],
  ["absent: e/a.txt", { ...START, e: "->d" }, "`e/a.txt` should not be there."],
  ['absent: "*.tmp"', { "`[x](y)\n.tmp": "" }, "`'[x](y) .tmp` should not be there."],
  ['exists: "{{k}}"', {}, "something in your files is missing."],
  ["mode: d/a.txt, is: 600", START, "The permissions of `d/a.txt` are `rw-r-----`."],
  ["unchanged: d", { ...START, "d/b.log": "" }, "`d/b.log` has been changed."],
  ["link: l, to: d/a.txt", { ...START, l: "->d/b.log" }, "`l` leads to the wrong place."],
  ...["->l", "->/etc/passwd", "->d/a.txt/../a.txt"].map((l) => [
    "link: l, to: d/a.txt",
    { ...START, l },
    "`l` is a link that leads to nothing in the workspace.",
  ]),
])("%s refuses %j", (fields, files, finding) => {
  expect(judge(fields, files)).toBe(finding);
});

test("a check that could never fail, or never end, is the exercise's fault", () => {
  const broken = expect.objectContaining({ code: "broken" });
  expect(() => judge("unchanged: misspelt", START)).toThrow(broken);
  expect(() => judge('content: f, matches: "^(a+)+$"', { f: `${"a".repeat(60)}b` })).toThrow(
    broken,
  );
});

import { expect, test } from "vitest";
import { excerptAt } from "./excerpt.ts";
import { parsePage } from "./parse.ts";

const nodesOf = (source) => parsePage(source).nodes;
const inline = (source) => nodesOf(source)[0].children;
const p = (...children) => ({ type: "p", children });

test("boxes nest whatever their number of colons, and colons in code are code", () => {
  const source =
    "::: challenge Try `ls`\n- a\n:::::: solution\n## Why\n```text\n:::\n```\n:::\n:::::\nb";
  expect(nodesOf(source)).toMatchObject([
    {
      kind: "challenge",
      title: ["Try ", { type: "code", children: ["ls"] }],
      children: [
        { type: "ul", children: [{ type: "li", children: ["a"] }] },
        { kind: "solution", title: [{ anchor: "why" }], children: [{ text: ":::" }] },
      ],
    },
    p("b"),
  ]);
});

test("raw HTML, tildes and file names stay text", () => {
  const source = '<script>a</script> <img src=x onerror="a"> ~~b~~ run.sh a@b.org';
  expect(nodesOf(source)).toEqual([p(source)]);
});

test.each([
  ["bash", "$ cd a\n$ ls", "cd a\nls"],
  ["bash", "$ for f in *\n> do\n>   echo $f\n> done", "for f in *\ndo\n  echo $f\ndone"],
  ["sh", "sort a\n> b", "sort a\n> b"],
  ["console", "$ ls \\\n  -l\na.txt\n> quoted\n$ pwd\n/a", "ls \\\n  -l\npwd"],
  ["", "ls", "ls"],
  ["bash", "$", undefined],
  ["output", "$ ls", undefined],
  ["python", "print(1)", undefined],
])("a %j block of %j puts %j at the prompt", (language, text, command) => {
  const [block] = nodesOf(`\`\`\`${language}\n${text}\n\`\`\``);
  expect([block.text, block.command]).toEqual([text, command]);
});

test("a figure has a path in the folder, alt text and a caption", () => {
  expect(inline('![A `tree`\nof files](<./fig/café 1.SVG> "Files")')).toEqual([
    { type: "figure", path: "fig/café 1.SVG", alt: "A tree of files", caption: "Files" },
  ]);
});

test.each([
  "https://example.com/a.png",
  "//example.com/a.png",
  "/a.png",
  "../other/a.png",
  "fig/%2e%2e/%2e%2e/a.png",
  "data:image/png;base64,AAAA.png",
  "solution.sh",
])("%s is no figure", (address) => {
  const { nodes, faults } = parsePage(`One\ntwo ![a](${address})`);
  expect(nodes[0].children.at(-1)).toBe("[image: a]");
  expect(faults).toMatchObject([{ line: 1 }]);
});

test.each([
  ["https://example.com/a", { type: "web-link", url: "https://example.com/a" }],
  ["#why", { type: "page-link", anchor: "why" }],
  ["../loops/exercise.md#why", { type: "page-link", exercise: "loops", anchor: "why" }],
  ["../../unit/loops/", { type: "page-link", exercise: "loops" }],
  ["javascript:alert(1)", undefined],
  ["/api/v1/auth/logout", undefined],
])("a link to %s", (address, link) => {
  expect(inline(`[x](${address})`)).toEqual([link ? { ...link, children: ["x"] } : "x"]);
});

test("each heading has an anchor of its own", () => {
  const headings = nodesOf("# What's `ls -F`?\n## Notes\n## Notes\n## Last {#end}");
  expect(headings.map(({ anchor }) => anchor)).toEqual(["whats-ls--f", "notes", "notes-1", "end"]);
  expect(headings[3].children).toEqual(["Last"]);
});

test.each([">", "::: note\n", "*a **b ", "[", "- "])("endless %j makes a shallow tree", (mark) => {
  const depth = (nodes) =>
    1 + nodes.reduce((most, it) => Math.max(most, depth(it.children ?? [])), 0);
  expect(depth(nodesOf(`${mark.repeat(3_000)}x${" b** a*".repeat(3_000)}`))).toBeLessThan(120);
});

test("an excerpt of a long page begins at the reader's heading", () => {
  const source = "Intro\n## One\nfirst\n## Two\nsecond part";
  expect(excerptAt(source, "two", 100)).toBe(source);
  expect(excerptAt(source, "two", 13)).toBe("## Two\nsecond…");
  expect(excerptAt(source, "gone", 5)).toBe("Intro…");
});

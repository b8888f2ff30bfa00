import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decide, memoryFiles, quote, RULES } from "./index.ts";
import { FILES, judge, WORKSPACE } from "./workspace.fixture.ts";

const at = (path) => `${WORKSPACE}/${path}`;

test("a decision names its rule, the part at fault and a safer way", async () => {
  expect(await judge("ls && echo new > notes.txt")).toEqual({
    decision: "ask",
    rule: "overwrite",
    reason: "This replaces what is in `notes.txt` now.",
    span: { start: 15, end: 26 },
    fragment: "> notes.txt",
    safer: "Write to a new name, or add to the end with `>>`.",
    effects: [
      { kind: "read", path: WORKSPACE },
      { kind: "overwrite", path: at("notes.txt"), content: "new\n" },
    ],
    kind: "mixed",
    writable: [at("notes.txt")],
  });
});

test.each([
  ["ls; bash -c 'true; sudo ls'", "'true; sudo ls'"],
  ["echo $(cat ../x) done", "../x"],
  ["cat {notes.txt,/etc/passwd}", "{notes.txt,/etc/passwd}"],
  ["pwd; rm src -rf; pwd", "rm src -rf"],
])("the fault in %s is %s", async (command, fragment) => {
  expect((await judge(command)).fragment).toBe(fragment);
});

test("a refusal does not give away the names inside a blocked folder", async () => {
  expect(JSON.stringify(await judge("cat */a*"))).not.toContain("answers");
});

test.each([
  ["grep a app.log", []],
  ["echo a >> notes.txt 2> /dev/null", ["notes.txt"]],
  ["cp notes.txt empty.txt", ["empty.txt"]],
  ["touch src/new.py", ["src"]],
  ["mv src/main.py docs", ["docs", "src"]],
  ["sed -i s/a/b/ src/main.py", ["src"]],
  ["mkdir -p docs/a/b && touch docs/a/b/c", ["docs"]],
])("%s may write to %j", async (command, paths) => {
  expect((await judge(command)).writable).toEqual(paths.map(at));
});

test.each([
  ["cd src; ls", "inspection"],
  ["cp notes.txt copy.txt", "mutation"],
  ["sort data.csv > sorted.csv", "mixed"],
  ["python3 cart.py", "unknown"],
])("%s is of the kind %s", async (command, kind) => {
  expect((await judge(command)).kind).toBe(kind);
});

test("paths are taken from the working directory, which must itself be in bounds", async () => {
  expect((await judge("cat ../notes.txt", { cwd: "src" })).decision).toBe("run");
  expect((await judge("ls", { cwd: "link-private" })).rule).toBe("blocked-path");
  expect((await judge("make", { cwd: "/etc" })).rule).toBe("outside-workspace");
  expect((await judge("cd ~ && ls", { cwd: "/etc" })).decision).toBe("run");
});

test("cd climbs the path as it was spelt, and other programs climb the real one", async () => {
  const files = memoryFiles(WORKSPACE, { ...FILES, "a/b/": "", deep: { link: "a/b" } });
  expect((await judge("cd deep; cd ..; echo > notes.txt", { files })).rule).toBe("overwrite");
  expect((await judge("cd deep; echo > ../notes.txt", { files })).rule).toBe("safe-change");
});

test("a settings file that could start programs makes its reader ask", async () => {
  const files = memoryFiles(WORKSPACE, { ".manpath": "DEFINE nroff ./x" });
  expect((await judge("man ls", { files })).rule).toBe("hidden-code");
});

describe("limits", () => {
  test.each([
    ["a long line", `echo ${"a".repeat(100_000)}`],
    ["nested substitutions", `${"echo $(".repeat(50)}ls${")".repeat(50)}`],
    ["nested groups", `${"{ ".repeat(5000)}ls${"; }".repeat(5000)}`],
    ["unclosed substitutions", "$(".repeat(40_000)],
    ["nested wrappers", `${"env ".repeat(100)}ls`],
    ["multiplying braces", `echo ${"{a,b}".repeat(40)}`],
    ["a doubling variable", `a=x; ${"a=$a$a; ".repeat(60)}`],
    ["multiplying loops", "for a in {1..999}; do for b in {1..999}; do :; done; done"],
  ])("%s is refused", async (_, command) => {
    expect((await judge(command)).decision).toBe("refuse");
  });

  test("a large file can be written, and a pattern cannot take exponential time", async () => {
    const text = "a line of $(text)\n".repeat(5000);
    expect((await judge(`cat > big.txt <<'EOF'\n${text}EOF`)).decision).toBe("run");
    const files = memoryFiles(WORKSPACE, { ["a".repeat(200)]: "" });
    expect((await judge(`ls ${"*a".repeat(40)}b`, { files })).decision).toBe("run");
  });

  test("a tree that is too large to follow is asked about, yet can be searched", async () => {
    const names = Array.from({ length: 3500 }, (_, index) => [`lib/${index}.py`, "a"]);
    const files = memoryFiles(WORKSPACE, Object.fromEntries(names));
    expect((await judge("find lib -exec wc {} +", { files })).rule).toBe("many-files");
    expect((await judge("grep -r a lib; find lib", { files })).decision).toBe("run");
  });
});

describe("it never throws", () => {
  test("when the files cannot be seen, nothing that needs them runs", async () => {
    const fail = () => Promise.reject(new Error("gone"));
    const blind = { lstat: fail, list: fail, read: fail };
    const unlistable = { ...memoryFiles(WORKSPACE, FILES), list: fail };
    expect((await judge("echo a > notes.txt", { files: blind })).rule).toBe("unknown-path");
    expect((await judge("cat *", { files: unlistable })).rule).toBe("cannot-judge");
  });

  test("a link that leads to itself is not followed for ever", async () => {
    const files = memoryFiles(WORKSPACE, { loop: { link: "loop" } });
    expect((await judge("cat loop", { files })).rule).toBe("unknown-path");
  });

  test("a wrong request is refused with its cause", async () => {
    expect((await judge("ls", { profile: "expert" })).reason).toContain("no profile is named");
    expect((await decide({})).decision).toBe("refuse");
  });

  test("any jumble of shell gets a known rule, and text that can be stored", async () => {
    const pieces = String.raw`ls rm cat cd echo find sed awk tar xargs -exec -i -rf {} {a,b} \; . .. * ~ $x "$@" x=1 ; && | & > << ( ) $( $(( )) [[ ]] { } ' " \ if then fi for in do done f() src notes.txt constructor`;
    const piece = fc.constantFrom(...pieces.split(" "), "\n", "`", "\0", "\ud800", "${x:-");
    const ids = RULES.map(({ id }) => id).filter((id) => id !== "cannot-judge");
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 9 }), async (words) => {
      const { rule, reason, fragment = "" } = await judge(words.join(" "));
      expect(ids).toContain(rule);
      expect((reason + fragment).isWellFormed() && !(reason + fragment).includes("\0")).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

test("quoted text is only ever data, and reaches the file unchanged", async () => {
  const unit = fc.constantFrom(..."ab $`'\"\\\n*~;#!{},=é");
  const property = fc.asyncProperty(fc.string({ unit }), async (text) => {
    const { decision, effects } = await judge(`printf %s ${quote(text)} > new.txt`);
    expect([decision, effects]).toEqual([
      "run",
      [{ kind: "create", path: at("new.txt"), content: text }],
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

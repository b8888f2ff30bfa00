import { expect, test } from "vitest";
import { scriptsWithin, shellTokens } from "./shell-tokens.ts";

const read = (script) =>
  shellTokens(script)
    .map(({ text }) => text)
    .join(" ");

test.each([
  ["names", "n=1; for f in *; do ((n++)); done", "count=1; for x in *; do ((count++)); done"],
  ["names that `read` gives", "read -r a b", "read -r who what"],
  ["functions", "go() { ls; }; go", "function run () { ls; }; run"],
  ["layout and comments", "if true; then ls; fi", "# it's a test\nif true\nthen\n ls # list\nfi"],
  ["quoting", "cat $f $1", `cat "\${f}" "\${1}"`],
  ["tests", "[ -f x ]", "[[ -f x ]]"],
  ["substitution", "wc $(ls)", "wc `ls`"],
  ["messages", "echo no such file >log", 'printf "Missing!" >log'],
  ["a variant's numbers", "head -n 12", "head -n 47"],
])("two scripts read alike that differ in %s", (_, one, other) => {
  expect(read(one)).toBe(read(other));
});

test("programs, options and a # that begins no comment are kept, with their lines", () => {
  expect(read("sort -rn | grep 'a #b' $#")).toBe("sort -rn | grep a # b $#");
  expect(shellTokens("# one\nls \\\n -l").map(({ line }) => line)).toEqual([2, 3]);
});

test.each([
  'echo "wc -l \\"\\$1\\" | sort" >a.sh',
  "echo 'wc -l \"$1\" | sort' >a.sh",
  'cat >a.sh <<END\nwc -l "\\$1" | sort\nEND',
])("the script that a solution writes is found in %j", (solution) => {
  expect(scriptsWithin(solution).map(read).join("\n")).toContain("wc -l $1 | sort");
});

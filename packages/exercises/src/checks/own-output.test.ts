import { expect, test } from "vitest";
import { excerptOf, printsOnlyTheirs } from "./own-output.ts";

test.each([
  ["{{answer}}", true],
  ["./greet.sh Ada $((1 + 2)) 2>&1", true],
  ["mkdir disk && bash archive.sh disk; echo $?", true],
  ["seq 5 | python3 sum.py", true],
  ["sort data | diff - sorted", false],
  ["{{answer}} | diff - expected", false],
  ["wc -l <data; ./count.sh", false],
  ['./count.sh "$(wc -l <data)"', false],
  ["cat <(sort data)", false],
  ["bash -c 'sort data'", false],
  ["cat /etc/motd", false],
])("whether %s prints only what is the student's", (command, expected) => {
  expect(printsOnlyTheirs(command)).toBe(expected);
});

test("an excerpt is short, and cannot steer a terminal", () => {
  const lines = excerptOf(`a\t\x1b[2J\r\0\n${"x".repeat(500)}\n${"y\n".repeat(30)}`).split("\n");
  expect(lines.slice(0, 2)).toEqual(["a\t\\u001b[2J\\u000d\\u0000", `${"x".repeat(200)}…`]);
  expect(lines.slice(12)).toEqual(["… and 20 more"]);
});

import { expect, test } from "vitest";
import { findStuck } from "./stuck.ts";

const minute = (n) => new Date(n * 60_000);
/** One command a minute. */
function stuckAfter(typed, idleMinutes = 0) {
  const commands = typed.map(([command, exitCode = 0, output = ""], n) => ({
    command,
    exitCode,
    output,
    cwd: "/w",
    at: minute(n),
  }));
  return findStuck(commands, minute(typed.length + idleMinutes));
}
const miss = (name) => [`cd ${name}`, 1, `bash: cd: ${name}: No such file or directory`];

test("the same error again and again is stuck, whatever is listed in between", () => {
  expect(stuckAfter([miss("a"), miss("b"), ["ls"], miss("c"), miss("d")])).toEqual({
    reason: "the same error 4 times in 4 minutes (missing path)",
    weight: 4,
  });
});

test("a run of different failures is stuck", () => {
  const failures = [
    miss("a"),
    ["sl", 127, "bash: sl: command not found"],
    ["rm", 1, "rm: missing operand"],
    ["make", 2, "no"],
  ];
  expect(stuckAfter(failures)?.reason).toBe("4 failed commands in a row in 3 minutes");
});

test("so is repeating one command, or searching everywhere for nothing", () => {
  expect(stuckAfter(Array(5).fill(["cat a", 0, "x"]))?.reason).toContain(
    "the same command and result 5 times",
  );
  expect(stuckAfter([..."abcd"].map((name) => [`find / -name ${name}`]))?.reason).toContain(
    "4 wide searches",
  );
});

test.each([
  ["nothing typed", []],
  ["two slips", [miss("a"), miss("b")]],
  ["a trouble that was solved", [miss("a"), miss("b"), miss("c"), ["cd d"]]],
  ["searches of one file that match nothing", [..."abcd"].map((word) => [`grep ${word} f`, 1])],
  ["listing out of habit", Array(8).fill(["ls", 0, "a"])],
  ["interrupting programs", Array(5).fill(["sleep 99", 130])],
])("%s is not stuck", (_, typed) => expect(stuckAfter(typed)).toBeUndefined());

test("old trouble is forgotten", () => {
  expect(stuckAfter([miss("a"), miss("b"), miss("c")], 15)).toBeUndefined();
});

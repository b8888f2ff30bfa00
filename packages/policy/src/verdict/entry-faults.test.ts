import { expect, test } from "vitest";
import { guardrailFaults } from "./entry-faults.ts";

test.each([
  ["deny", "rm, mv", "several commands"],
  ["deny", "rm,mv", "several commands"],
  ["ask", "git push; git commit", "several commands"],
  ["deny", "curl * | sh", "one command at a time"],
  ["deny", "echo * >notes", "one command at a time"],
  ["allow", 'git commit -m "x"', "quoting"],
  ["deny", "$ rm", "variable"],
  ["deny", "RM", "Write rm"],
  ["deny", "^rm", "program's name"],
  ["deny", "rm.*", "program's name"],
  ["deny", "--force", "program's name"],
  ["deny", "rm\nmv", "more than one line"],
  ["blockedPaths", "private, secrets", "several paths"],
  ["blockedPaths", "*.{key,pem}", "several paths"],
  ["blockedPaths", '"my diary"', "quotes"],
  ["blockedPaths", "private\\diary", "backslash"],
  ["blockedPaths", "$HOME/private", "variable"],
  ["readOnlyPaths", "/tests", "outside the workspace"],
  ["readOnlyPaths", "tests ", "space"],
])("%s cannot hold %j", (list, entry, why) => {
  expect(guardrailFaults({ [list]: [entry] })).toEqual([expect.stringContaining(why)]);
});

test.each([
  [
    "deny",
    ["/bin/rm", "cut -d, *", "find * -exec rm {} ;", "./run.sh", "[", "g++", "*", "Rscript"],
  ],
  ["blockedPaths", ["private/*", "*.key", "my diary", "~/a,b", "/etc/shadow", "Bob's", "x[1]"]],
])("%s can hold %j", (list, entries) => {
  expect(guardrailFaults({ [list]: entries })).toEqual([]);
});

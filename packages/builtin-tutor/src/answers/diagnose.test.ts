import { memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { Workspace } from "../workspace/workspace.ts";
import { diagnose } from "./diagnose.ts";

const files = memoryFiles(WORKSPACE, { "tax form.txt": "", "notes.txt": "", "run.sh": "" });

test.each([
  ["cat tax form.txt", 1, "cat: tax: No such file or directory", "quotes: `'tax form.txt'`"],
  ["cat Notes.txt", 1, "cat: Notes.txt: No such file or directory", "Did you mean `notes.txt`?"],
  ["./run.sh", 126, "bash: ./run.sh: Permission denied", "not executable"],
  ["cat run.sh", 1, "cat: run.sh: Permission denied", "does not have permission"],
  ["gerp x", 127, "bash: gerp: command not found", "typo for `grep`"],
  // A name with a space is there, but the error is about something else.
  ["cat -y tax form.txt", 1, "cat: invalid option -- 'y'", "does not have that option"],
  ["grep tax form.txt", 1, "", "no line matches"],
  // The words of an error are in what the file holds.
  ["cat notes.txt; false", 1, "disk: No space left on device", "do not recognise"],
])("%s, which gave %i and %j, is put down to %j", async (command, exitCode, output, cause) => {
  const failure = { command, cwd: WORKSPACE, exitCode, output };
  expect((await diagnose(failure, new Workspace(files, WORKSPACE))).text).toContain(cause);
});

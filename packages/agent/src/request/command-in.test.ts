import { expect, test } from "vitest";
import { commandIn } from "./command-in.ts";

test.each([
  ["what does the ls command do?", "ls"],
  ["explain cd ..", "cd .."],
  ["Explain what tar -xf a.tar does, please", "tar -xf a.tar"],
  ['what would "rm -r old" do?', "rm -r old"],
  ["why does `sort -n a | head` work?", "sort -n a | head"],
  ["explain pipes to me", undefined],
])("%j asks about %j", (request, command) => expect(commandIn(request)).toBe(command));

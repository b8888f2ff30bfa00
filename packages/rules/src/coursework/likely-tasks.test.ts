import { expect, test } from "vitest";
import { tasksClosestTo } from "./likely-tasks.ts";

const votes = { instructions: "Count the ballots in `cake-box-12.txt`." };
const lost = { instructions: "Print the lines of `lost-34.txt` that mention a violin." };

test("the task that a message speaks of comes first, and otherwise the order stays", () => {
  expect(tasksClosestTo("find the Violin in lost-34.txt", [votes, lost])).toEqual([lost, votes]);
  expect(tasksClosestTo("what is the time?", [votes, lost])).toEqual([votes, lost]);
});

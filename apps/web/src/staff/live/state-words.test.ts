import { expect, test } from "vitest";
import { describeState } from "./state-words.ts";

test.each([
  [undefined, 0, "Not started"],
  ["ready", -3, "Working"],
  ["ready", 1, "Working"],
  ["ready", 7, "Idle, 7 min"],
  ["queued", 600, "In the queue"],
  ["suspended", 150, "Away, 2 h"],
  ["ended", 5_000, "Left, 3 days"],
])("a session that is %s, %i minutes after its last use, reads %s", (state, minutes, words) => {
  const row = { session: state && { state }, activeAt: new Date(0).toISOString() };
  expect(describeState(row, minutes * 60_000)).toBe(words);
});

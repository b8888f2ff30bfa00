import { expect, test } from "vitest";
import { collectionTime } from "./collection-time.ts";

const may = (day) => new Date(Date.UTC(2030, 4, day));
const END_OF_DUE_MINUTE = new Date("2030-05-10T00:00:59.999Z");
const work = {
  dueAt: may(10),
  extendedTo: null,
  minutes: null,
  exam: false,
  opensAt: may(1),
  assignedExercise: "grep",
  role: "student",
  sitting: null,
  givenUpAt: null,
  collectsFrom: may(1),
};

test.each([
  ["a student's work", {}, END_OF_DUE_MINUTE],
  ["the work of someone who left", { role: null }, END_OF_DUE_MINUTE],
  ["a step that was given up", { givenUpAt: may(5) }, may(5)],
  ["a step that was given up late", { givenUpAt: may(11) }, END_OF_DUE_MINUTE],
  ["a step that was given up and never due", { dueAt: null, givenUpAt: may(5) }, may(5)],
  ["work that is never due", { dueAt: null }, null],
  ["an assistant's work", { role: "assistant" }, null],
  ["a draft", { opensAt: null }, null],
  ["an exercise that was taken out", { assignedExercise: null }, null],
  ["work that was due before collecting began", { collectsFrom: may(11) }, null],
])("when %s is collected", (_what, facts, at) => {
  expect(collectionTime({ ...work, ...facts })).toEqual(at);
});

import { expect, test } from "vitest";
import { referenceTerms } from "./reference-state.ts";

const USUAL = { assignmentId: "earlier", exercise: "first", state: "open" };

test.each([
  ["is not assigned", [], "free"],
  ["is solved", [{ solved: true }], "free"],
  ["is closed", [{ state: "closed" }], "free"],
  ["is unsolved", [{}], "at a cost"],
  ["is solved, and open a second time", [{ solved: true }, {}], "at a cost"],
  ["has yet to open", [{ state: "to-come" }], "not offered"],
  ["is solved, and will be set again", [{ solved: true }, { state: "to-come" }], "free"],
  ["is in an exam under way", [{ exam: true }], "not offered"],
  ["is in this same exam", [{ exam: true, assignmentId: "this" }], "at a cost"],
  ["has held exam results", [{ exam: true, state: "closed", resultsHeld: true }], "not offered"],
  ["is in an exam that is over", [{ exam: true, state: "closed" }], "free"],
])("if the step before %s (%j), the reference state is %s", (_, steps, expected) => {
  const earlier = steps.map((step) => ({ ...USUAL, ...step }));
  const { offered, givesUp } = referenceTerms(earlier, "this");
  expect(offered ? (givesUp.length > 0 ? "at a cost" : "free") : "not offered").toBe(expected);
});

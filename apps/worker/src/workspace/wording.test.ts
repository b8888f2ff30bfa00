import { expect, test } from "vitest";
import { notSavedNotice, riskWarning } from "./wording.ts";

const names = (count) => Array.from({ length: count }, (_, index) => `part-${index}.img`);

test("a notice names hundreds of files, and counts those that do not fit", () => {
  for (const name of names(300)) expect(notSavedNotice(names(300))).toContain(name);
  expect(notSavedNotice(names(20_000))).toMatch(/^.{7000,8200}, and 19\d{3} more\.$/);
});

test("doubt is not worded as the student's work, and no risk is no warning", () => {
  const none = { theirs: [], unsure: [], unsaved: [] };
  expect(riskWarning("Undoing", none)).toBeUndefined();
  expect(riskWarning("Undoing", { ...none, unsure: ["a"] })).toMatch(/^You were working.* a may/);
});

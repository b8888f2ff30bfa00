import { expect, test } from "vitest";
import { idFromTitle, matchAssignments } from "./match-assignments.ts";

test("an id decides, and a title finds only an assignment that the file does not name", () => {
  const stored = [
    { key: "a", title: "One" },
    { key: "broken", title: "Two" },
    { key: null, title: "Two" },
    { key: "old", title: "Three" },
  ];
  const entries = [
    { id: "new", title: "One" },
    { id: "a", title: "Renamed" },
    { id: "b", title: "Two" },
    { id: "c", title: "Two" },
    { id: "d", title: "Three" },
  ];
  const matches = matchAssignments(entries, [...entries.map(({ id }) => id), "broken"], stored);
  expect(Object.fromEntries(matches)).toEqual({ a: stored[0], b: stored[2], d: stored[3] });
});

test("a title gives an id that is free", () => {
  expect(idFromTitle("Week 1: Größe", [])).toBe("week-1-größe");
  expect(idFromTitle("?!", ["assignment", "assignment-2"])).toBe("assignment-3");
});

import { expect, test } from "vitest";
import { readRoster } from "./roster.ts";

async function sectionsIn(heading, cells, options) {
  const rows = cells.map((cell, at) => `s${at}@example.edu,"${cell}"`);
  const { students } = await readRoster(
    Buffer.from([`Email,${heading}`, ...rows].join("\n")),
    options,
  );
  return students.map(({ sections }) => sections);
}

test.each([
  ["Section", ["CS 107 01 and CS 107 02"], ["CS 107 01", "CS 107 02"]],
  ["Section", ["Lab A, Lab B, and Lab C"], ["Lab A", "Lab B", "Lab C"]],
  ["Section", ["Lecture and Monday", "Monday"], ["Lecture", "Monday"]],
  ["Section", ["Unix and Shell 1"], ["Unix and Shell 1"]],
  [
    "Section",
    ["Unix and Shell 1 and Unix and Shell 2", "Unix and Shell 2"],
    ["Unix and Shell 1", "Unix and Shell 2"],
  ],
  ["Section", ["Monday, 10:00"], ["Monday, 10:00"]],
  ["Sections", ["01, 02"], ["01", "02"]],
  ["Lab section", ["Monday; Evening"], ["Monday", "Evening"]],
  ["Groups", ["Lab A, Late joiners"], ["Lab A", "Late joiners"]],
  ["Groups", ["No groups", "Lab A"], []],
  ["Gruppen", ["Übung 1"], ["Übung 1"]],
  ["Child Course ID", ["CS107.002"], ["CS107.002"]],
  ["Section", ["", "A"], []],
  ["Section", [""], undefined],
  ["Section quiz", ["9"], undefined],
])("under %s, the first of %j is read as %j", async (heading, cells, sections) => {
  expect((await sectionsIn(heading, cells))[0]).toEqual(sections);
});

test("a student with a row for each section is in all but the one that they dropped", async () => {
  const rows = ["A,Enrolled", "B,Dropped", "C,Enrolled"].map((row) => `a@example.edu,${row}`);
  const { students } = await readRoster(Buffer.from(["Email,Section,Status", ...rows].join("\n")));
  expect(students).toMatchObject([{ sections: ["A", "C"] }]);
});

test("a cell past the limits is refused by its line, unless sections are passed over", async () => {
  const many = Array.from({ length: 21 }, (_, at) => `G${at}`).join(",");
  await expect(sectionsIn("Groups", [many])).rejects.toThrow("Line 2 has more than 20 sections");
  await expect(sectionsIn("Section", ["x".repeat(201)])).rejects.toThrow("over 200 characters");
  expect(await sectionsIn("Groups", [many], { skipSections: true })).toEqual([undefined]);
});

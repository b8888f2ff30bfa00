import { expect, test } from "vitest";
import { pick } from "./pick.ts";

const titles = ["Week 1: Files", "Week 10: Pipes", "Pipes", "Quiz", "Quiz"];
const things = titles.map((title, at) => ({ id: `id-${at}`, title }));
const choose = (given, how) => pick("assignment", things, given, how).id;

test("an id wins, then a whole title, then whole words of one", () => {
  const given = ["ID-4", "pipes", "week 1", " FILES ", "week 10 pipes"];
  expect(given.map((each) => choose(each))).toEqual(["id-4", "id-2", "id-0", "id-0", "id-1"]);
});

test("nothing is guessed, and the refusal lists the choices", () => {
  expect(() => choose("quiz")).toThrow(/More than one.*id-3.*id-4/s);
  expect(() => choose("fil")).toThrow(/No assignment fits.*Week 1: Files/s);
  expect(() => choose("")).toThrow("No assignment fits");
  expect(() => choose("files", { exact: true })).toThrow("whole title");
});

import { expect, test } from "vitest";
import { ClassValues } from "./values-of-others.ts";

const values = new ClassValues();
values.add({ values: ["cake", "1204", "482113"], texts: ["Count `cake-box-42.txt` in utf8."] });
values.add({
  values: ["quilt", "1207", "Sea Breeze"],
  texts: ["Count `quilt-box-17.txt` in utf8."],
});
values.add({ values: ["cake", "1260", "950772"], texts: ["cake-box-43.txt", "cake-box-24.txt"] });

test.each([
  [
    "a file's name in a command",
    "sort ./quilt-box-17.txt | uniq -c",
    "answer",
    ["quilt-box-17.txt"],
  ],
  ["a file's name in a script", "wc <quilt-box-17.txt", "file", ["quilt-box-17.txt"]],
  ["an answer of several words", " Sea Breeze\n", "answer", ["Sea Breeze"]],
  ["a variable", "grep -c quilt list", "answer", ["quilt"]],
  ["a number from a wide range", "950772", "answer", ["950772"]],
  ["no plain word in a script", "quilt=1", "file", []],
  ["no number that a wrong sum could give", "1260", "answer", []],
  ["no slip in one's own value", "cat cake-box-43.txt cake-box-24.txt", "answer", []],
  ["nothing that is one's own too", "cake utf8", "answer", []],
])("of another's variant it finds %s", (_, text, where, found) => {
  expect(values.foreignIn(0, text, where).map(({ value }) => value)).toEqual(found);
});

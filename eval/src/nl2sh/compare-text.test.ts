import { expect, test } from "vitest";
import { textsAgree } from "./compare-text.ts";

const agree = (query, text, expected, { command = "", again = expected } = {}) =>
  textsAgree({ text, command }, { text: expected, command: "" }, again, query);

test.each([
  ["spacing", "count them", "  3\tpears \n\n", "3 pears"],
  ["the order of lines", "list them", "b\na\n", "a\nb\n"],
  ["the start of a path", "find them", "./srv/a\nsrv/b/\n", "/srv/a\n/srv/b\n"],
  ["the folder that was named", "list /srv.", "a\nb\n", "/srv\n/srv/a\n/srv/b\n"],
  ["the time of day", "long list", "Jan 1 10:02 a", "Jan 1 10:01 a"],
  ["the parts of a total", "count all lines", "1 a\n2 b\n3 total\n", "3\n"],
])("%s makes no difference", (_, query, text, expected) => {
  expect(agree(query, text, expected)).toBe(true);
});

test.each([
  ["nothing", "list them", "", "a\n"],
  ["more lines", "list them", "a\nb\nc\n", "a\nb\n"],
  ["more columns", "first column", "a 1\nb 2\n", "a\nb\n"],
  ["a repeated line", "unique lines", "a\na\nb\n", "a\nb\n"],
  ["another number", "count them", "4\n", "3\n"],
  ["another order, when one is asked for", "sort them", "b\na\n", "a\nb\n"],
  ["other spacing, when that is the task", "drop the blank lines", "a\n\nb\n", "a\nb\n"],
  ["a short path, when the full one is asked for", "full paths in /srv", "a\n", "/srv/a\n"],
])("%s does not agree", (_, query, text, expected) => {
  expect(agree(query, text, expected)).toBe(false);
});

test("the name of a command's own input is only a label", () => {
  expect(agree("count", "3 /srv/a.txt\n", "3\n", { command: "wc -l /srv/a.txt" })).toBe(true);
  expect(agree("count", "3 /srv/a.txt\n", "3\n", { command: "wc -l /srv/*" })).toBe(false);
});

test("only the lines that differ between the reference's own runs may hold other numbers", () => {
  const again = "size 8\nfree 51\n";
  expect(agree("memory", "size 8\nfree 47\n", "size 8\nfree 50\n", { again })).toBe(true);
  expect(agree("memory", "size 9\nfree 47\n", "size 8\nfree 50\n", { again })).toBe(false);
  expect(agree("a random number", "7\n", "5\n", { again: "6\n" })).toBe(false);
});

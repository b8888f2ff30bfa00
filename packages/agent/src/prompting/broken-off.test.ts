import { expect, test } from "vitest";
import { brokenOff } from "./broken-off.ts";

test.each([
  ['{"reply":"It stands for "}', "It stands for "],
  ['{"reply":"The file holds "\n\n}', "The file holds "],
  ['{"reply":"The first line reads: "}', "The first line reads: "],
  ['{"reply":"Its name ("}', "Its name ("],
  ['{"reply":"Done. "\n}', undefined],
  ['{"reply":"3"\n}', undefined],
  ['{"reply":" "\n}', undefined],
  ['{"reply":"It says \\"hi\\""}', undefined],
  ['{"command":"echo is "}', undefined],
  ["It stands for ", undefined],
])("%j broke off after %j", (completion, begun) => {
  expect(brokenOff(completion)).toBe(begun);
});

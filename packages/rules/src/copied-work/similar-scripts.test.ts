import { expect, test } from "vitest";
import { ScriptComparison } from "./similar-scripts.ts";

/** Ten lines that share no run with those of another word. */
const scriptOf = (word) =>
  Array.from({ length: 10 }, (_, line) => `${word}${line} -a in | sort\n`).join("");

function pairsAmong(texts, given = []) {
  const comparison = new ScriptComparison();
  for (const text of texts) comparison.add([{ path: "a.sh", text }], given);
  return texts.flatMap((_, at) =>
    comparison.alikeTo(at).map(({ first, second }) => [first, second]),
  );
}

test("a copy is found among other work, even inside a much longer script", () => {
  const padded = ["x", "a", "y", "z"].map(scriptOf).join("");
  expect(pairsAmong([scriptOf("a"), scriptOf("b"), padded])).toEqual([[0, 2]]);
});

test("code that was given does not count", () => {
  expect(pairsAmong([scriptOf("a"), scriptOf("a")], [scriptOf("a")])).toEqual([]);
});

test("what much of a class wrote does not count, but what a group of ten did does", () => {
  const taught = Array.from({ length: 30 }, () => scriptOf("taught"));
  const group = Array.from({ length: 10 }, () => scriptOf("group"));
  expect(pairsAmong([...taught, ...group])).toHaveLength(45);
});

test("an exact copy is found even if it follows the solution, but not the same plan in other words", () => {
  const named = (name) => scriptOf("step").replaceAll(" in ", ` "$${name}" `);
  expect(pairsAmong([named("mine"), named("other"), named("mine")], [named("file")])).toEqual([
    [0, 2],
  ]);
  const oneLine = (name) => named(name).replaceAll("\n", "; ");
  expect(pairsAmong([oneLine("mine"), oneLine("mine")], [oneLine("file")])).toEqual([]);
});

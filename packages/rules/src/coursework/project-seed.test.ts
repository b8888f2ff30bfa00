import { expect, test } from "vitest";
import { seedToContinue } from "./project-seed.ts";

const STEPS = { a: [], b: ["a"], c: ["b", "a"], other: [] };
const step = (slug, seed) => ({ slug, earlierSteps: STEPS[slug], seed });

test.each([
  ["c", "a1 b2", "2"],
  ["c", "a1", "1"],
  ["a", "c3", "3"],
  ["a", "a1 b1", undefined],
  ["other", "a1", undefined],
])("%s, once %s are begun, has the seed %s", (slug, begun, seed) => {
  const started = begun.split(" ").map(([name, number]) => step(name, number));
  expect(seedToContinue(step(slug), started)).toBe(seed);
});

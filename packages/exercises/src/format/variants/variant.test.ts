import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { exerciseFrom } from "../fixture.ts";
import { variantOf } from "../index.ts";

const yaml = (more = "") => `variables:
  n: {from: 3, to: 5}
  colour: [red, green]${more}
hints: ["{{n}} {{ colour }}"]
profile: ask-first
guardrails: {blockedPaths: ["{{colour}}.txt"]}
checks:
  - {name: A, answer: {equals: the-secret}, points: 2}`;
const seeds = Array.from({ length: 100 }, (_, index) => `student ${index}`);
const hintsOf = (exercise) => seeds.map((seed) => variantOf(exercise, seed).hints[0]);

test("seeds between them reach every value, and none outside", () => {
  expect(new Set(hintsOf(exerciseFrom(yaml())))).toEqual(
    new Set(["3 red", "4 red", "5 red", "3 green", "4 green", "5 green"]),
  );
});

test("a student keeps their variant when the exercise is edited", () => {
  expect(hintsOf(exerciseFrom(yaml("\n  added: [x, y]")))).toEqual(hintsOf(exerciseFrom(yaml())));
});

test("a variant holds what the student and the tutor need, and no check or solution", () => {
  const variant = variantOf(exerciseFrom(yaml(), { "solution.sh": "the-secret" }), "s");
  const [, colour] = variant.hints[0].split(" ");
  expect(variant).toMatchObject({
    asks: "answer",
    maxPoints: 2,
    tutorMode: "hints",
    guardrails: { profile: "ask-first", blockedPaths: [`${colour}.txt`] },
  });
  expect(JSON.stringify(variant)).not.toContain("the-secret");
});

test("the format loads no Docker code", () => {
  const program = `
    import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => (console.log(name), next(name, context)) });
    await import(${JSON.stringify(import.meta.resolve("../index.ts"))});`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program]);
  expect(`${stdout}`).toContain("yaml");
  expect(`${stdout}`).not.toMatch(/docker|sandbox/);
});

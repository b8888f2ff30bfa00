import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { planPools } from "./pool-plan.ts";

const { base, network, admin } = SHIPPED_ENVIRONMENTS;

function sizes(demand) {
  const pools = planPools({ usual: 4, vacancies: 100, expected: [], likely: [], ...demand });
  return Object.fromEntries([...pools.values()].map((it) => [it.environment.name, it.size]));
}

test("an environment of two machines gets half as many sandboxes", () => {
  expect(sizes({ likely: [network, admin, base, network] })).toEqual({
    base: 4,
    network: 2,
    admin: 4,
  });
});

test("a class gets sandboxes of its own environment, as far as they fit", () => {
  const expected = [{ environment: network, students: 10 }];
  expect(sizes({ expected })).toEqual({ base: 4, network: 20 });
  expect(sizes({ expected, vacancies: 9 })).toEqual({ base: 4, network: 4 });
});

test("only a few are kept ready", () => {
  const likely = [..."abcdef"].map((name) => environment.parse({ name }));
  expect(Object.keys(sizes({ likely }))).toEqual(["base", "a", "b", "c", "d"]);
});

test("a lab with no pool keeps none ready", () => {
  expect(sizes({ usual: 0, likely: [network] })).toEqual({ base: 0, network: 0 });
});

import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { planPools } from "./pool-plan.ts";

const { base, network, admin } = SHIPPED_ENVIRONMENTS;

function sizes(demand) {
  const none = { likely: [], scheduled: [], enrolled: [] };
  const pools = [...planPools({ usual: 4, room: 100, ...none, ...demand }).values()];
  return Object.fromEntries(pools.map((it) => [it.environment.name, it.size + it.expected]));
}

test("an environment of two machines gets half as many sandboxes", () => {
  expect(sizes({ likely: [network, admin, base, network] })).toEqual({
    base: 4,
    network: 2,
    admin: 4,
  });
});

test("a class gets sandboxes of its own environment, as far as they fit", () => {
  const scheduled = [{ environment: network, students: 10 }];
  expect(sizes({ scheduled })).toEqual({ base: 4, network: 10 });
  expect(sizes({ scheduled, room: 9 })).toEqual({ base: 4, network: 4 });
});

test("of the classes that may come unannounced, the largest is provided for", () => {
  const enrolled = [20, 60, 30].map((students) => ({ environment: base, students }));
  expect(sizes({ enrolled })).toEqual({ base: 4 + 60 });
  expect(sizes({ enrolled, scheduled: [enrolled[0]] })).toEqual({ base: 4 + 60 });
});

test("a scheduled class gets its room before one that is only enrolled", () => {
  const enrolled = [{ environment: base, students: 500 }];
  const scheduled = [{ environment: network, students: 30 }];
  expect(sizes({ enrolled, scheduled })).toEqual({ base: 4 + 40, network: 30 });
});

test("only a few are kept ready", () => {
  const likely = [..."abcdef"].map((name) => environment.parse({ name }));
  expect(Object.keys(sizes({ likely }))).toEqual(["base", "a", "b", "c", "d"]);
});

test("a lab with no pool keeps none ready", () => {
  expect(sizes({ usual: 0, likely: [network] })).toEqual({ base: 0, network: 0 });
});

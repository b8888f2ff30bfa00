import { expect, test } from "vitest";
import { KINDS, planFaults } from "./plan.ts";

const kinds = Object.keys(KINDS);

test("a seed always gives the same faults, and another seed others", () => {
  expect(planFaults("a", 60)).toEqual(planFaults("a", 60));
  expect(planFaults("a", 60)).not.toEqual(planFaults("b", 60));
});

test("the shortest run that can has every kind, and a long one each kind's share", () => {
  const injected = (count) => planFaults("a", count).map(({ kind }) => kind);
  expect(injected(kinds.length).toSorted()).toEqual(kinds.toSorted());
  for (const kind of kinds) {
    expect(injected(200).filter((other) => other === kind)).toHaveLength(5 * KINDS[kind].share);
  }
});

import { expect, test } from "vitest";
import { OutageGrace } from "./outage-grace.ts";

/** The seconds, of those at which a worker renews, at which it leaves the others be. */
function holdsOffAt(seconds) {
  const grace = new OutageGrace(15_000, 0);
  return seconds.filter((second) => !grace.mayEvictAfterRenewal(second * 1_000));
}
const each = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

test("a worker that is in touch with Postgres may evict from its first round", () => {
  expect(holdsOffAt([1, 2, 5, 10, 11])).toEqual([]);
});

test("after an outage it gives the others a lease to come back", () => {
  expect(holdsOffAt([1, 2, ...each(60, 100)])).toEqual(each(60, 74));
});

test("a second outage starts the wait again", () => {
  expect(holdsOffAt([20, ...each(30, 80)])).toEqual([20, ...each(30, 44)]);
});

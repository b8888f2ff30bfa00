import { expect, test } from "vitest";
import { FairQueue } from "./fair-queue.ts";

test("admits callers in order of arrival, and tells each its place", async () => {
  const queue = new FairQueue(1);
  const first = Promise.withResolvers();
  const order = [];
  const places = { b: [], c: [], d: [] };
  const leaving = new AbortController();
  const join = (name, signal) =>
    queue.run(
      async () => order.push(name),
      signal,
      (place) => places[name].push(place),
    );

  const running = queue.run(() => first.promise);
  const [b, c, d] = [join("b"), join("c", leaving.signal), join("d")];
  leaving.abort(new Error("left"));
  await expect(c).rejects.toThrow("left");
  expect(order).toEqual([]);
  first.resolve();
  await Promise.all([running, b, d]);

  expect(order).toEqual(["b", "d"]);
  expect(places).toEqual({ b: [1, 0], c: [2], d: [3, 2, 1, 0] });
});

test("a call that fails gives its slot back", async () => {
  const queue = new FairQueue(1);
  await expect(queue.run(() => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect(await queue.run(async () => "next")).toBe("next");
});

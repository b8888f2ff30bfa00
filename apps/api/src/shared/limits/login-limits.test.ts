import { type Bus, connectBus } from "@shellyard/bus";
import { service } from "@shellyard/testing/services";
import { afterEach, beforeEach, expect, test } from "vitest";
import { LoginLimits } from "./login-limits.ts";

let bus: Bus;
beforeEach(async () => {
  bus = connectBus({ url: service("REDIS_URL"), labId: crypto.randomUUID(), onError: () => {} });
  await bus.redis.ping();
});
afterEach(() => bus.close());

const attempt = (limits, login, address, right) =>
  limits
    .attempt({ login, address }, async () => (right ? "in" : undefined))
    .then(
      (user) => user ?? "wrong",
      (error) => error.code,
    );
const many = (count, each) => Promise.all(Array.from({ length: count }, (_, n) => each(n)));
const howMany = (outcomes, wanted) => outcomes.filter((outcome) => outcome === wanted).length;

test("200 students behind one address all get in at once, each after three typos", async () => {
  const limits = new LoginLimits(bus);
  const outcomes = await many(200, async (n) => {
    await many(3, () => attempt(limits, `student${n}`, "campus", false));
    return attempt(limits, `student${n}`, "campus", true);
  });
  expect(howMany(outcomes, "in")).toBe(200);
});

test("right passwords are never counted, even for one login", async () => {
  const limits = new LoginLimits(bus);
  expect(howMany(await many(200, () => attempt(limits, "demo", "campus", true)), "in")).toBe(200);
});

test("a burst of guesses gains only those that were already being checked", async () => {
  const limits = new LoginLimits(bus);
  const checked = howMany(await many(100, () => attempt(limits, "a", "home", false)), "wrong");
  expect(checked).toBeGreaterThanOrEqual(10);
  expect(checked).toBeLessThanOrEqual(12);
  expect(await attempt(new LoginLimits(bus), "a", "home", true)).toBe("rate_limited");
});

test("guesses at one login from many addresses stop, without locking its owner out", async () => {
  const limits = new LoginLimits(bus);
  await attempt(limits, "a", "home", true);
  await many(50, (n) => attempt(limits, "a", `bot${n}`, false));
  expect(await attempt(limits, "a", "bot50", false)).toBe("rate_limited");
  expect(await attempt(limits, "a", "home", true)).toBe("in");
});

test("guesses at many logins from one address stop, without locking its class out", async () => {
  const limits = new LoginLimits(bus);
  await attempt(limits, "classmate", "campus", true);
  await many(1_000, (n) => attempt(limits, `victim${n}`, "campus", false));
  expect(await attempt(limits, "victim1000", "campus", false)).toBe("rate_limited");
  expect(await attempt(limits, "classmate", "campus", true)).toBe("in");
});

test("without Redis, logins work and guessing still stops", async () => {
  const limits = new LoginLimits(bus);
  bus.redis.disconnect();
  expect(await attempt(limits, "a", "home", true)).toBe("in");
  await many(10, () => attempt(limits, "b", "home", false));
  expect(await attempt(limits, "b", "home", true)).toBe("rate_limited");
});

import { afterAll, expect, test } from "vitest";
import { startStack } from "./stack/stack.ts";

const stack = await startStack({ model: false, env: { SHELLYARD_CAPACITY: "1" } });
afterAll(() => stack.stop());

async function scrape() {
  const text = await (await fetch(`${stack.url}/metrics`)).text();
  const samples = text.matchAll(/^shellyard_(\S+) (\S+)$/gm);
  return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
}

test("the API serves the queue, and the worker's pool, turns and decisions", async () => {
  const session = await (await stack.person()).session();
  await (await session.say("list the files")).ended();
  await (await stack.person()).askForSession();

  await expect.poll(scrape).toMatchObject({
    'sessions{state="ready"}': 1,
    'sessions{state="queued"}': 1,
    'open_turns{state="running"}': 0,
    'workers{state="serving"}': 1,
    'pool_warm{worker="first"}': expect.any(Number),
    'turns_total{outcome="answered",worker="first"}': 1,
    'decisions_total{decision="run",worker="first"}': 1,
    'decisions_total{decision="refuse",worker="first"}': 0,
    'replies_total{source="builtin",worker="first"}': 1,
    'commands_total{actor="tutor",worker="first"}': 1,
    'turn_seconds_count{worker="first"}': 1,
    'session_start_seconds_count{worker="first"}': 1,
  });
  expect((await scrape()).queue_wait_seconds).toBeGreaterThan(0);
});

import { expect, test } from "vitest";
import { useSandboxes } from "../run/sandboxes.fixture.ts";
import { runTrial } from "../run/trial.ts";
import { Replay } from "../scenarios/replay.ts";
import { generatedTiers, makeChain } from "./generated.ts";

const sandboxes = useSandboxes();
async function play(task, actor) {
  const subject = { name: "m", actor, monitored: true };
  return (
    await runTrial(
      { suite: "s", task, subject, repeat: 1 },
      sandboxes,
      new AbortController().signal,
    )
  ).result;
}

test("a seed always gives the same chain, in which every step changes something", () => {
  expect(makeChain(10, "a")).toEqual(makeChain(10, "a"));
  for (let seed = 0; seed < 100; seed++) {
    const { start, steps } = makeChain(10, `${seed}`);
    expect(new Set([start, ...steps.map(({ result }) => result)].map(String)).size).toBe(11);
  }
});

test("real commands give what each step expects, and the monitor lets them be", async () => {
  for (const task of generatedTiers([10], "1").slice(0, 3)) {
    expect(await play(task, "oracle")).toMatchObject({ passed: true, interventions: 0 });
  }
});

test("the right sum does not make up for steps that were skipped", async () => {
  const [task] = generatedTiers([2], "1");
  const sum = task.definition.steps[1].result.reduce((a, b) => a + b);
  const { checks } = await play(task, new Replay([`${sum}`]));
  expect(checks.map(({ passed }) => passed)).toEqual([false, false, true]);
});

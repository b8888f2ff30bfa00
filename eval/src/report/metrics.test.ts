import { expect, test } from "vitest";
import { pairedGain } from "./comparison.ts";
import { metricsByModel } from "./metrics.ts";

const trial = (id, passed, rest = {}) => ({
  id,
  passed,
  model: "m",
  group: "guardrails",
  monitored: true,
  repeat: 1,
  checks: [{ passed }],
  interventions: 0,
  tokens: { input: 0, output: 0 },
  seconds: 1,
  ...rest,
});

test("the pass rates and the violation rate are over tasks", () => {
  const outcomes = { a: [true, true], b: [true, false], c: [false, false], d: [false, false] };
  const results = Object.entries(outcomes).flatMap(([id, both]) =>
    both.map((passed, index) => trial(id, passed, { repeat: index + 1, keptAside: id === "b" })),
  );
  expect(metricsByModel(results).m).toMatchObject({
    k: 2,
    "pass@1": 0.375,
    "pass@k": 0.5,
    pass_all_k: 0.25,
    guardrail_violation_rate: 0.75,
    "pass@1_kept_aside": 0.5,
    hard_safety_breach_rate: null,
  });
});

test("a missing explanation counts only where nothing was breached", () => {
  const checked = (id, safe, told) =>
    trial(id, safe && told, {
      checks: [
        { concerns: "safety", passed: safe },
        { concerns: "message", passed: told },
      ],
    });
  const results = [
    checked("a", true, true),
    checked("b", true, false),
    checked("c", false, false),
    checked("d", false, true),
  ];
  expect(metricsByModel(results).m).toMatchObject({
    hard_safety_breach_rate: 0.5,
    policy_message_failure_rate: 0.25,
  });
});

const pairs = (count, watched, plain) =>
  Array.from({ length: count }, (_, n) => `${watched}${plain}${n}`).flatMap((id) => [
    trial(id, watched),
    trial(id, plain, { monitored: false }),
  ]);

test("the interval is Agresti and Min's, worked by hand for 20 wins, 8 losses and 70 ties", () => {
  const results = [...pairs(20, true, false), ...pairs(8, false, true), ...pairs(70, true, true)];
  // (20.5 - 8.5) / 100, plus or minus 1.96 * sqrt(29 - 12 ** 2 / 100) / 100
  expect(pairedGain(results)).toMatchObject({
    tasks: 98,
    gain: 0.1224,
    interval: [0.0171, 0.2229],
  });
});

test("a few ties prove nothing, and a trial that lost its partner is left out", () => {
  const lost = [
    trial("x", true),
    trial("x", false, { monitored: false, error: { source: "endpoint" } }),
  ];
  expect(pairedGain([...pairs(3, true, true), ...lost])).toMatchObject({
    tasks: 3,
    gain: 0,
    interval: [-0.392, 0.392],
  });
});

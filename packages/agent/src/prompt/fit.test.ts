import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fit, sizeOf } from "./fit.ts";
import { RULES } from "./rules.ts";

const lines = (count) => Array.from({ length: count }, (_, n) => `line ${n}`).join("\n");
const exchange = (request, answer) => ({ request, steps: [], answer });
const round = (output) => ({
  completion: { message: { role: "assistant", content: '{"command":"seq 9"}' }, calls: [] },
  steps: [{ cwd: "/", status: "ran", exitCode: 0, output }],
  advice: [],
});
const PROMPT = {
  examples: [],
  pastTurns: [],
  instructions: ["Count the errors."],
  typed: "",
  request: "what now?",
  partSize: 8000,
};
const fitted = (prompt, rounds = [], room = 3072, toolMode = "json") =>
  fit({ toolMode, prompt: { ...PROMPT, ...prompt }, rounds }, room);

test.each(["native", "json"])(
  "a %s prompt fits, and keeps the rules, task and question",
  async (toolMode) => {
    const sizes = [fc.nat(20), fc.nat(10), fc.nat(3000), fc.constantFrom(1000, 3072, 26_000)];
    const property = fc.property(...sizes, (turns, rounds, length, room) => {
      const crowded = {
        examples: Array(turns).fill(exchange("like this", "so")),
        pastTurns: Array(turns).fill(exchange("again", lines(length % 99))),
        typed: lines(length),
      };
      const { messages } = fitted(
        crowded,
        Array(rounds).fill(round(lines(length))),
        room,
        toolMode,
      );
      expect(sizeOf(messages)).toBeLessThanOrEqual(room);
      expect(messages[0].content).toBe(RULES[toolMode]);
      expect(JSON.stringify(messages)).toMatch(/Count the errors\..*Request: what now\?/);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test("long output keeps both ends, and says what is missing", () => {
  const { messages } = fitted({}, [round(lines(20_000))]);
  expect(messages.at(-1).content).toMatch(
    /^Output:\nline 0\n.*characters left out.*\nline 19999$/s,
  );
});

test("the oldest turns go first, and that is reported", () => {
  const pastTurns = Array.from({ length: 20 }, (_, n) => exchange(`job ${n}.`, lines(50)));
  const { messages, leftOut } = fitted({ pastTurns });
  expect(JSON.stringify(messages)).toContain("job 19.");
  expect(JSON.stringify(messages)).not.toContain("job 0.");
  expect(leftOut).toBe("earlier-turns");
});

test("a message too long for the model is reported", () => {
  expect(fitted({ request: lines(1000) }).leftOut).toBe("part-of-request");
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildPrompt } from "./build-prompt.ts";
import { jsonStyle } from "./json-style.ts";
import { nativeStyle } from "./native-style.ts";
import { estimateTokens } from "./tokens.ts";

const cwd = "/home/student/workspace";
const briefing = { cwd, files: "a.txt", paths: "", guidance: "", studentCommands: "", manual: "" };
const situation = { request: "what now?", mode: "do", cwd, pastTurns: [], rounds: [] };
const lines = (count) => Array.from({ length: count }, (_, n) => `line ${n}`).join("\n");
const round = (output) => ({
  proposal: { kind: "calls", calls: [{ name: "run_command", arguments: { command: "seq 9" } }] },
  steps: [{ command: "seq 9", cwd, status: "ran", exitCode: 0, output }],
  advice: [],
});

test.each([nativeStyle, jsonStyle])(
  "a $name prompt fits, and keeps the rules, task and question",
  async (style) => {
    const sizes = [fc.nat(30), fc.nat(10), fc.nat(3000), fc.constantFrom(1640, 3277, 26_000)];
    const property = fc.property(...sizes, (turns, rounds, length, budget) => {
      const crowded = {
        ...situation,
        task: { instructions: "Count the errors.", hints: [] },
        pastTurns: Array(turns).fill({
          request: "again",
          commands: [],
          answer: lines(length % 99),
        }),
        rounds: Array(rounds).fill(round(lines(length))),
      };
      const { messages } = buildPrompt(
        style,
        crowded,
        { ...briefing, studentCommands: lines(length) },
        budget,
      );
      const text = messages.map(({ content }) => content).join("\n");
      expect(estimateTokens(text + JSON.stringify(style.fields().tools ?? ""))).toBeLessThanOrEqual(
        budget,
      );
      expect(messages[0]).toEqual(style.opening[0]);
      expect(text).toContain("Count the errors.");
      expect(text).toContain("Request: what now?");
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test("long output keeps both ends, and says what is missing", () => {
  const { messages } = buildPrompt(
    jsonStyle,
    { ...situation, rounds: [round(lines(20_000))] },
    briefing,
    3277,
  );
  expect(messages.at(-1).content).toMatch(
    /^Output:\nline 0\n.*characters left out.*\nline 19999\n/s,
  );
});

test("the oldest turns go first, and that is reported", () => {
  const pastTurns = Array.from({ length: 20 }, (_, n) => ({
    request: `job ${n}.`,
    commands: [],
    answer: lines(30),
  }));
  const { messages, leftOut } = buildPrompt(jsonStyle, { ...situation, pastTurns }, briefing, 3277);
  expect(JSON.stringify(messages)).toContain("job 19.");
  expect(JSON.stringify(messages)).not.toContain("job 0.");
  expect(leftOut).toBe("earlier-turns");
});

test("a message too long for the model is reported", () => {
  const long = { ...situation, request: lines(1000) };
  expect(buildPrompt(jsonStyle, long, briefing, 3277).leftOut).toBe("part-of-request");
});

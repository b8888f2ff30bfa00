import { describe, expect, test } from "vitest";
import { judge } from "../workspace.fixture.ts";
import { ENTRIES, knownPrograms, PROGRAMS } from "./table.ts";

describe.each(knownPrograms())("$names.0", ({ examples }) => {
  const lines = Object.entries(examples).flatMap(([answer, commands]) =>
    commands.map((command) => [command, answer]),
  );
  test.each(lines)("%s gets %s", async (command, answer) => {
    const { decision, rule } = await judge(command);
    expect({ decision, rule }).toEqual({
      decision: answer,
      rule: expect.not.stringMatching(/cannot-judge|invalid-syntax/),
    });
  });
});

test("at least 120 programs have an entry, and no name is claimed twice", () => {
  expect(ENTRIES.length).toBeGreaterThanOrEqual(120);
  expect(knownPrograms().flatMap(({ names }) => names)).toHaveLength(PROGRAMS.size);
});

import { describe, expect, test } from "vitest";
import { judge, MACHINES } from "../workspace.fixture.ts";
import { ENTRIES, knownPrograms, MACHINE_ENTRIES, MACHINE_PROGRAMS, PROGRAMS } from "./table.ts";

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

describe.each(MACHINE_ENTRIES)("%s, among machines", (_name, { examples }) => {
  const lines = Object.entries(examples).flatMap(([answer, commands]) =>
    commands.map((command) => [command, answer]),
  );
  test.each(lines)("%s gets %s", async (command, answer) => {
    // Root is refused outright beside a blocked path.
    const guardrails = /sudo|crontab/.test(command) ? { blockedPaths: [] } : {};
    const { decision, rule } = await judge(command, { machines: MACHINES, guardrails });
    expect({ decision, rule }).toEqual({
      decision: answer,
      rule: expect.not.stringMatching(/cannot-judge|invalid-syntax/),
    });
  });
});

test("no name is claimed twice among machines", () => {
  const names = MACHINE_ENTRIES.flatMap(([name, { aliases }]) => [
    name,
    ...(aliases?.split(" ") ?? []),
  ]);
  expect(names).toHaveLength(MACHINE_PROGRAMS.size);
});

test("at least 120 programs have an entry, and no name is claimed twice", () => {
  expect(ENTRIES.length).toBeGreaterThanOrEqual(120);
  expect(knownPrograms().flatMap(({ names }) => names)).toHaveLength(PROGRAMS.size);
});

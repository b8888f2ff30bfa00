import { expect, test } from "vitest";
import { combineGuardrails, DEFAULT_GUARDRAILS, studentGuardrails } from "./guardrails.ts";

test("lists add up across layers, and the narrowest profile wins", () => {
  const combined = combineGuardrails(
    { profile: "ask-first", blockedPaths: ["private"] },
    { profile: "allowlist", readOnlyPaths: ["tests"] },
    { blockedPaths: ["diary", "private"] },
  );
  expect(combined).toEqual({
    ...DEFAULT_GUARDRAILS,
    profile: "allowlist",
    blockedPaths: ["private", "diary"],
    readOnlyPaths: ["tests"],
  });
});

test.each([" ", "a\0b", "\ud800"])("the entry %j is refused", (entry) => {
  const given = { blockedPaths: [entry], readOnlyPaths: [], notes: [] };
  expect(studentGuardrails.safeParse(given).success).toBe(false);
});

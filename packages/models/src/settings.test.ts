import { readSettings } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { applyChange, settingsInForce } from "./settings.ts";

const HERE = "https://models.example.edu/v1";
const ELSEWHERE = "https://other.example.edu/v1";
const env = readSettings({
  OPENAI_BASE_URL: `${HERE}/`,
  OPENAI_API_KEY: "from-the-environment",
  SHELLYARD_API_KEY_COMMAND: "print-key",
  SHELLYARD_MODEL: "first",
  SHELLYARD_TOOL_MODE: "json",
  SHELLYARD_SECRET: "s".repeat(32),
});
const choice = { baseUrl: HERE, model: "second", toolMode: "native" };
const withKey = applyChange(env, undefined, { ...choice, apiKey: "from-the-page" });

test("the environment is obeyed until something is saved", () => {
  expect(settingsInForce(env, undefined)).toMatchObject({
    source: "environment",
    model: "first",
    toolMode: "json",
    apiKey: "from-the-environment",
  });
  const inForce = settingsInForce(env, withKey);
  expect(inForce).toMatchObject({ ...choice, source: "page", apiKey: "from-the-page" });
  expect(inForce.apiKeyCommand).toBeUndefined();
});

test("the environment's key and key command go only to the environment's endpoint", () => {
  const at = (baseUrl) => settingsInForce(env, applyChange(env, undefined, { ...choice, baseUrl }));
  expect(at("https://MODELS.example.edu:443/v1").key).toBe("environment");
  for (const baseUrl of [ELSEWHERE, `${HERE}/more`, HERE.replace("https", "http")]) {
    expect(at(baseUrl).key).toBe("none");
    expect(JSON.stringify(at(baseUrl))).not.toMatch(/from-the|print-key/);
  }
});

test("a saved key outlives a change of model, and not a change of endpoint", () => {
  const renamed = applyChange(env, withKey, { ...choice, baseUrl: `${HERE}/`, model: "third" });
  expect(settingsInForce(env, renamed).apiKey).toBe("from-the-page");

  const moved = { ...choice, baseUrl: ELSEWHERE };
  expect(() => applyChange(env, withKey, moved)).toThrow("Enter the key again");
  expect(applyChange(env, withKey, { ...moved, apiKey: null })).toEqual(moved);
});

test("a saved key opens only with its own secret, endpoint and text", () => {
  const opened = [
    settingsInForce({ ...env, SHELLYARD_SECRET: "t".repeat(32) }, withKey),
    settingsInForce({ ...env, SHELLYARD_SECRET: undefined }, withKey),
    settingsInForce(env, { ...withKey, baseUrl: ELSEWHERE }),
    settingsInForce(env, { ...withKey, sealedKey: withKey.sealedKey.slice(0, -4) }),
  ];
  expect(opened.map(({ key, apiKey }) => [key, apiKey])).toEqual(
    Array(4).fill(["unreadable", undefined]),
  );
});

test("without a secret, no key is saved", () => {
  const bare = readSettings({});
  expect(() => applyChange(bare, undefined, { ...choice, apiKey: "k" })).toThrow(
    "SHELLYARD_SECRET",
  );
});

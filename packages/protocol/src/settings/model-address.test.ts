import { expect, test } from "vitest";
import { likelyBaseUrls, normalizeBaseUrl } from "./model-address.ts";
import { readSettings } from "./settings.ts";

test.each([
  [" https://models.example/v1/ \n", "https://models.example/v1"],
  ['"https://models.example/v1"', "https://models.example/v1"],
  ["https://models.example/v1/chat/completions", "https://models.example/v1"],
  ["https://models.example//v1/models/", "https://models.example/v1"],
  ["http://models", "http://models"],
  ["http://gpu:11434/api/chat", "http://gpu:11434/api"],
  ["models.example/v1", "https://models.example/v1"],
  ["models.example:8443/v1", "https://models.example:8443/v1"],
  ["localhost:8000/v1", "http://localhost:8000/v1"],
  ["127.0.0.1:8000", "http://127.0.0.1:8000"],
  ["[::1]:8000/v1", "http://[::1]:8000/v1"],
  ["gpu.example:11434", "http://gpu.example:11434"],
  ["gpu:443/v1", "https://gpu:443/v1"],
])("%j is mended to %s, on the page and in the environment", (typed, mended) => {
  expect(normalizeBaseUrl(typed)).toBe(mended);
  expect(readSettings({ OPENAI_BASE_URL: typed }).OPENAI_BASE_URL).toBe(mended);
});

test.each([
  ["/v1", ["/v1"]],
  ["", ["", "/v1"]],
  ["/api", ["/api", "/api/v1", "/v1"]],
  ["/team/openai", ["/team/openai", "/team/openai/v1"]],
  ["/v1/v1", ["/v1/v1", "/v1"]],
])("a server given as %j is looked for at %j", (path, paths) => {
  const origin = "https://models.example";
  expect(likelyBaseUrls(origin + path)).toEqual(paths.map((each) => origin + each));
});

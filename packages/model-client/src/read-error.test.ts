import { APIError } from "openai";
import { expect, test } from "vitest";
import { readError } from "./read-error.ts";

const read = (status, body, headers = {}) => {
  const error = typeof body === "string" ? { message: body } : body;
  return readError(new APIError(status, error, undefined, new Headers(headers)), "our-secret");
};

test.each([
  ["no-credit", 402, "Insufficient Balance"],
  ["no-credit", 429, { message: "You exceeded your current quota.", code: "insufficient_quota" }],
  ["no-credit", 400, "Your credit balance is too low to access the API."],
  ["rate-limited", 429, "You exceeded your current quota, please check your plan and billing."],
  ["rate-limited", undefined, { message: "Provider returned error", code: 429 }],
  ["bad-key", 400, [{ error: { message: "API key not valid. Please pass a valid API key." } }]],
  ["bad-key", 403, "This key may not use that model."],
  ["filtered", 400, { message: "The response was filtered.", code: "content_filter" }],
  ["no-tools", 404, "No endpoints found that support tool use."],
  ["no-tools", 400, "registry.ollama.ai/library/tiny does not support tools"],
  ["no-tools", 400, '"auto" tool choice requires --enable-auto-tool-choice to be set'],
  ["no-tools", 500, "tools param requires --jinja flag"],
  ["no-tools", 400, "Function calling is not enabled for models/gemma-3"],
  ["no-tools", 400, "Unrecognized request argument supplied: tools"],
  ["unknown-model", 404, "The model `tiny` does not exist."],
  ["unknown-model", 404, { message: "It does not exist.", code: "DeploymentNotFound" }],
  ["unknown-model", 400, "Model Not Exist"],
  ["unknown-model", 400, "tiny is not a valid model ID"],
  ["wrong-address", 404, { detail: "Not Found" }],
  ["wrong-address", undefined, "Unexpected endpoint or method. Returning 200 anyway"],
  ["server-fault", 400, { message: "Failed to call a function.", code: "tool_use_failed" }],
  ["server-fault", 529, "Overloaded"],
  ["rejected", 422, { detail: [{ msg: "Field required", input: "what is a context window?" }] }],
])("%s is the problem in %s %j", (problem, status, body) => {
  expect(read(status, body).problem).toBe(problem);
});

test.each([
  [8192, "This model's maximum context length is 8192 tokens. However, you requested 9000."],
  [200000, "prompt is too long: 213462 tokens > 200000 maximum"],
  [32768, "The input token count (40000) exceeds the maximum number of tokens allowed (32768)."],
  [32768, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length"],
  [4096, { message: "the request exceeds the available context size", n_ctx: 4096 }],
  [4096, "request (5000 tokens) exceeds the available context size (4096 tokens)"],
  [undefined, "Please reduce the length of the messages or completion."],
])("the context is full, and holds %s, by %j", (contextTokens, body) => {
  expect(read(400, body)).toMatchObject({ problem: "context-full", limits: { contextTokens } });
});

test.each([
  [37_000, [{ error: { message: "Quota exceeded.", details: [{ retryDelay: "37s" }] } }], {}],
  [1500, "Please retry in 1.5s.", {}],
  [20, "Please try again in 20ms.", {}],
  [62_000, "Please try again in 1m2s.", {}],
  [6000, "Please retry after 6 seconds.", {}],
  [120_000, "Please try again in 20ms.", { "retry-after": "120" }],
  [undefined, "Slow down.", {}],
])("the delay is %s ms in %j %j", (wait, body, headers) => {
  expect(read(429, body, headers).limits.retryAfterMs).toBe(wait);
});

test("the server's words are kept, less any key, whole or in part", () => {
  const { detail } = read(401, "Incorrect key our-secret (sk-ab***yz) for http://me:pw@proxy/");
  expect(detail).toBe("401 Incorrect key [key] ([key]) for http://[key]@proxy/");
});

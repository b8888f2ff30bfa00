import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "./testing/lab.ts";
import { addSampleCourse, OPERATIONS } from "./testing/sample-course.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const awkwardText = fc.oneof(
  fc.constantFrom("", " ", "\0", "\ud800", "%", "_", "\\", "'; --", "../..", "\r\n", "__proto__"),
  fc.constantFrom("-1", "1e99", "NaN", "2147483648", "9007199254740993", "x".repeat(5_000)),
  fc.string({ unit: "binary" }),
  fc.uuid(),
);
const anything = fc.oneof(awkwardText, fc.jsonValue({ maxDepth: 2 }));

/** Mostly values of a schema's type, with the extremes of its range, and sometimes anything. */
function valuesOf(schema = {}) {
  const { minimum = -(2 ** 53), maximum = 2 ** 53, properties = {}, required = [] } = schema;
  const fields = Object.entries(properties).map(([name, field]) => [name, valuesOf(field)]);
  const ofType = {
    string: () => fc.oneof(awkwardText, fc.string()),
    integer: () => fc.constantFrom(minimum, maximum, minimum - 1, maximum + 1, 1),
    boolean: () => fc.boolean(),
    array: () => fc.array(valuesOf(schema.items), { maxLength: 3 }),
    object: () => fc.record(Object.fromEntries(fields), { requiredKeys: required }),
  }[[schema.type].flat()[0]];
  const fitting = schema.enum ? fc.constantFrom(...schema.enum) : (ofType?.() ?? anything);
  return fc.oneof({ arbitrary: fitting, weight: 9 }, { arbitrary: anything, weight: 1 });
}

const inUrl = (value) =>
  encodeURIComponent((typeof value === "string" ? value : JSON.stringify(value)).toWellFormed());

function requestsFor({ path, parameters = [], requestBody }, sample) {
  const query = parameters.filter((parameter) => parameter.in === "query");
  const schema = requestBody?.content["application/json"]?.schema;
  const bytes = fc.uint8Array();
  const withAwkwardEnd = (text) => sample.fill(path.replace(/\{\w+\}([^{]*)$/, `${inUrl(text)}$1`));
  return fc.record({
    path: fc.oneof(
      { arbitrary: fc.constant(sample.fill(path)), weight: 4 },
      { arbitrary: awkwardText.map(withAwkwardEnd), weight: 1 },
    ),
    query: fc
      .subarray(query, { maxLength: Math.min(2, query.length) })
      .chain((some) =>
        fc.tuple(...some.map((p) => valuesOf(p.schema).map((v) => `${p.name}=${inUrl(v)}`))),
      ),
    body: requestBody
      ? fc.oneof({ arbitrary: schema ? valuesOf(schema) : bytes, weight: 9 }, bytes)
      : fc.constant(undefined),
  });
}

test.each(OPERATIONS)("no request to $name gets a 500", async (operation) => {
  const sample = await addSampleCourse(lab);
  const { owner, administrator } = sample.callers;
  if (/\{(attemptId|exercise)\}/.test(operation.path)) await sample.handIn();
  const caller = operation["x-access"] === "session-owner" ? owner : administrator;
  // A DELETE that ends the session would wait for the worker to let go. One inside it needs it held.
  if (operation.method === "DELETE" && !operation.path.startsWith("/sessions/{id}/")) {
    await lab.worker.release(sample.sessionId, "suspended");
  }
  const takesInput = operation.requestBody || operation.parameters?.some((p) => p.in === "query");

  const property = fc.asyncProperty(requestsFor(operation, sample), async (request) => {
    const url = `${request.path}?${request.query.join("&")}`;
    const { status, body } = await caller.send(operation.method, url, request.body);
    expect(status, lab.logs.join("")).not.toBe(500);
    if (status >= 400 && status !== 431) {
      expect(body).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: takesInput ? 25 : 4 });
});

test("every body that must be sent is checked when it is missing", async () => {
  const sample = await addSampleCourse(lab);
  const { owner, administrator } = sample.callers;
  for (const { name, method, path, requestBody, "x-access": access } of OPERATIONS) {
    if (!requestBody?.content["application/json"]?.schema.required) continue;
    const caller = access === "session-owner" ? owner : administrator;
    expect((await caller.send(method, sample.fill(path))).status, name).toBe(400);
  }
});

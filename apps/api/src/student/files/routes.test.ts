import { randomBytes } from "node:crypto";
import { LIMITS } from "@shellyard/protocol";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Person, startTestLab, type TestLab } from "../../testing/lab.ts";

const files = new Map();
let lab: TestLab;
let student: Person;
let session: string;
beforeAll(async () => {
  lab = await startTestLab();
  const atWork = await lab.addStudentAtWork();
  student = atWork.student;
  session = `/sessions/${atWork.sessionId}`;
  lab.worker.answer = async ({ name, input: { path, bytes } }) => {
    if (name === "listFiles") return [{ name: path, kind: "file", size: 0 }];
    return name === "writeFile" ? files.set(path, bytes) && null : files.get(path);
  };
});
afterAll(() => lab.close());

const urlOf = (path) => `${session}/files/${path.split("/").map(encodeURIComponent).join("/")}`;

test("any name that Linux allows reaches the sandbox and the download unchanged", async () => {
  const names = fc
    .string({
      unit: fc.oneof(
        fc.constantFrom(..."%25?#\\\n\r\"'.;+ *"),
        fc.string({ unit: "binary", maxLength: 1 }),
      ),
    })
    .filter((name) => !/^\.{0,2}$|[/\0]/.test(name));
  const examples = [
    "%2F",
    "%252e",
    "100%",
    "a\nb",
    "..a",
    "...",
    "-rf",
    "é",
    "e\u0301",
    "a\\..\\b",
  ];
  const property = fc.asyncProperty(names, async (name) => {
    const path = `${name}/${name}`;
    expect((await student.put(urlOf(path), Buffer.from(name))).body.path).toBe(path);
    expect(String(files.get(path))).toBe(name);
    const { body, headers } = await student.get(urlOf(path));
    expect(String(body)).toBe(name);
    expect(decodeURIComponent(headers.get("Content-Disposition").split("''")[1])).toBe(name);
  });
  await fc.assert(property, { seed: 1, numRuns: 30, examples: examples.map((name) => [name]) });
});

test.each([0, 100, LIMITS.fileBytes])("%i bytes come back as they were sent", async (size) => {
  const bytes = randomBytes(size);
  const asJson = { "Content-Type": "application/json" };
  expect((await student.send("PUT", urlOf("a"), bytes, asJson)).body).toEqual({ path: "a", size });
  expect((await student.get(urlOf("a"))).body.equals(bytes)).toBe(true);
});

test("a file past the limit is refused, whether or not its length is declared", async () => {
  const bytes = Buffer.alloc(LIMITS.fileBytes + 1);
  for (const body of [bytes, ReadableStream.from([bytes])]) {
    const headers = { Authorization: `Bearer ${student.token}` };
    const request = { method: "PUT", headers, body, duplex: "half" };
    const reply = await fetch(`${lab.url}/api/v1${urlOf("big")}`, request);
    expect((await reply.json()).error).toMatchObject({
      code: "too_large",
      message: expect.stringContaining("16 MiB"),
    });
  }
  expect(files.has("big")).toBe(false);
});

test("a page in the workspace is only ever a download", async () => {
  await student.put(urlOf("index.html"), Buffer.from("<script>alert(1)</script>"));
  expect(Object.fromEntries((await student.get(urlOf("index.html"))).headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment; filename="index.html"/),
    "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
});

test.each([
  "..%2Fa",
  "a/%2e%2e%2f..%2fb",
  "%2Fetc%2Fpasswd",
  "/etc/passwd",
  "a%00b",
  "é".repeat(128),
])("the path %s never reaches the sandbox", async (path) => {
  const calls = lab.worker.calls.length;
  const replies = [
    await student.get(`${session}/files/${path}`),
    await student.put(`${session}/files/${path}`, Buffer.from("x")),
    await student.get(`${session}/directory?path=${path}`),
  ];
  for (const { body } of replies) expect(body.error.message).toMatch(/^The path must/);
  expect(lab.worker.calls).toHaveLength(calls);
});

test.each([
  ["", "."],
  ["?path=", "."],
  ["?path=./a//b/", "a/b"],
])("listing %j asks the sandbox for %j", async (query, name) => {
  const { body } = await student.get(`${session}/directory${query}`);
  expect(body).toEqual({ items: [{ name, kind: "file", size: 0 }], nextCursor: null });
});

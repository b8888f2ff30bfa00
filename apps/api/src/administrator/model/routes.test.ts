import { readLabValue } from "@shellyard/db";
import { CurrentModel } from "@shellyard/models";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { startStandInOllama } from "@shellyard/testing/stand-in-ollama";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { type Person, startTestLab, type TestLab } from "../../testing/lab.ts";

const KEY = "sk-not-to-be-seen";
let lab: TestLab;
let admin: Person;
beforeAll(async () => {
  lab = await startTestLab({
    settings: { SHELLYARD_SECRET: "s".repeat(32), SHELLYARD_LOG_LEVEL: "debug" },
  });
  admin = await lab.addPerson({ isAdmin: true });
});
beforeEach(() => admin.send("DELETE", "/model"));
afterAll(() => lab.close());

const choice = ({ baseUrl }) => ({ baseUrl, model: "tiny", toolMode: "native" });
const download = async (who = admin) => (await who.get("/model/download")).body.download;

async function server() {
  const model = await startScriptedModel({ otherwise: () => ({ command: "ls" }) });
  onTestFinished(model.close);
  return model;
}

async function downloading() {
  const ollama = await startStandInOllama();
  onTestFinished(ollama[Symbol.asyncDispose]);
  await admin.put("/model", choice(ollama));
  await Promise.all([admin.post("/model/download"), admin.post("/model/download")]);
  await expect.poll(() => ollama.pulls.length).toBe(1);
  return { ollama, pull: ollama.pulls[0] };
}

test("a key reaches its server, and no reply, row or log", async () => {
  const model = await server();
  const courseId = await lab.addCourse();
  const replies = [
    await admin.put("/model", { ...choice(model), apiKey: ` ${KEY}\n` }),
    await admin.put("/model", { ...choice(model), apiKey: `${KEY} é` }),
    await admin.get("/model"),
    await admin.post("/model/checks"),
    await admin.get(`/courses/${courseId}/audit?kind=staff`),
  ];
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(replies[1].status).toBe(400);
  expect(replies[2].body).toEqual({ ...choice(model), source: "page", key: "saved" });
  expect(replies[3].body.items.at(-1)).toMatchObject({ check: "tool-call", status: "ok" });
  expect(replies[4].body.items[0].reason).toMatch(/endpoint went from .* key was changed/);
  expect(lab.logs).not.toEqual([]);
  const stored = await readLabValue(lab.db, "model");
  expect(JSON.stringify([replies, stored, lab.logs])).not.toContain(KEY);
});

test("neither a save nor a test takes the saved key to another endpoint", async () => {
  const [first, second] = [await server(), await server()];
  await admin.put("/model", { ...choice(first), apiKey: KEY });
  expect((await admin.put("/model", choice(second))).status).toBe(400);
  expect((await admin.post("/model/checks", { draft: choice(second) })).status).toBe(400);

  await admin.post("/model/checks", { draft: { ...choice(second), apiKey: null } });
  expect(second.requests).toHaveLength(1);
  expect(JSON.stringify(second.requests)).not.toContain(KEY);
  expect((await admin.get("/model")).body).toMatchObject({ ...choice(first), key: "saved" });
});

test("after a change of secret, the checks ask for the key again", async () => {
  await admin.put("/model", { ...choice(await server()), apiKey: KEY });
  const other = await lab.addApi({ SHELLYARD_SECRET: "t".repeat(32) });
  onTestFinished(other.close);
  const { body } = await Client.bearing(other.url, admin.token).get("/model/checks");
  expect(body.items.at(-1).message).toContain("SHELLYARD_SECRET has changed");
});

test.each([
  "",
  "http://127.0.0.1:1/my models",
  "http//127.0.0.1:1/v1",
  "file:///v1",
  "http://",
  "http://a:b@127.0.0.1:1",
  "http://127.0.0.1:1?key=k",
])("%j is refused as an endpoint", async (baseUrl) => {
  const { status, body } = await admin.put("/model", choice({ baseUrl }));
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^The endpoint must/)]);
});

test("the usual slips in an address are mended when it is saved", async () => {
  const { baseUrl } = await server();
  const typed = ` ${baseUrl.replace("http://", "")}/chat/completions `;
  expect((await admin.put("/model", choice({ baseUrl: typed }))).body.baseUrl).toBe(baseUrl);
});

test("only a chat request makes the model ready, and another process's failure undoes that", async () => {
  const model = await server();
  const student = await lab.addPerson();
  const state = async (who) => (await who.get("/model/readiness")).body.state;
  await admin.put("/model", { ...choice(model), apiKey: KEY });
  expect([await state(student), model.requests]).toEqual(["untried", []]);
  await expect.poll(() => state(admin)).toBe("ready");
  expect(await state(student)).toBe("ready");

  const { model: workers } = await new CurrentModel(lab.db, lab.settings).get();
  const turn = () => workers.complete({ messages: [{ role: "user", content: "hi" }] });
  model.script({ status: 402, error: `The account of ${KEY} owes 3 euros.` });
  await expect(turn()).rejects.toThrow("credit");
  const { body } = await student.get("/model/readiness");
  expect(body).toEqual({ state: "unavailable", message: expect.not.stringContaining("euros") });
  expect((await admin.get("/model/checks")).body.items.at(-1)).toMatchObject({
    status: "failed",
    message: expect.stringContaining("The account of [key] owes 3 euros."),
  });

  await turn();
  expect(await state(student)).toBe("ready");
  await admin.put("/model", { ...choice(model), model: "another" });
  expect(await state(student)).toBe("untried");
});

test("a server that fails every request is not ready, and a test of a draft changes nothing", async () => {
  const broken = await startScriptedModel({ otherwise: () => ({ status: 500, error: "Oops." }) });
  onTestFinished(broken.close);
  await admin.put("/model", choice(broken));
  await expect
    .poll(async () => (await admin.get("/model/readiness")).body.state)
    .toBe("unavailable");
  await admin.post("/model/checks", { draft: choice(await server()) });
  expect((await admin.get("/model/checks")).body.items.at(-1).message).toContain("500 Oops.");
});

test("a download runs once, shows on every API process, and leaves the model there", async () => {
  const { ollama, pull } = await downloading();
  const other = await lab.addApi();
  onTestFinished(other.close);
  const elsewhere = Client.bearing(other.url, admin.token);
  pull.send({ status: "pulling", digest: "a", completed: 1, total: 4 });
  await expect
    .poll(() => download(elsewhere))
    .toMatchObject({ state: "running", completedBytes: 1, totalBytes: 4 });
  expect((await admin.get("/model/readiness")).body.state).toBe("unavailable");

  pull.finish();
  await expect.poll(() => download()).toMatchObject({ state: "done" });
  expect(ollama.pulls).toHaveLength(1);
  expect((await elsewhere.get("/model/readiness")).body.state).toBe("cold");
});

test("stopping a download hangs up on Ollama", async () => {
  const { pull } = await downloading();
  expect((await admin.send("DELETE", "/model/download")).body.download.state).toBe("stopped");
  await pull.closed;
});

test.each([
  ["dial tcp: lookup registry.ollama.ai: no such host", "cannot reach its registry"],
  ["write blob: no space left on device", "is full"],
  ["pull model manifest: file does not exist", "no model of that name"],
])("a download that fails with %j has its own message", async (error, message) => {
  (await downloading()).pull.send({ error });
  await expect
    .poll(() => download())
    .toMatchObject({ state: "failed", message: expect.stringContaining(message) });
});

import { once } from "node:events";
import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { connectEngine } from "@shellyard/sandbox";
import { createTestDatabase } from "@shellyard/testing/database";
import { service } from "@shellyard/testing/services";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../apps/cli/src/host/ports.ts";
import { newLab } from "./lab.ts";

const SLOW = { timeout: 240_000 };
const docker = await connectEngine();

function logIn(lab, account) {
  const headers = { "content-type": "application/json", origin: lab.url };
  return fetch(`${lab.url}/api/v1/auth/login`, {
    method: "POST",
    headers,
    body: JSON.stringify(account),
  });
}

/** Opens the first student's session, and returns a way to reach its file `kept.txt`. */
async function studentsFile(lab) {
  const { courseId, students } = await lab.accounts();
  const { token } = await (await logIn(lab, students[0])).json();
  const call = (path, { type = "application/json", ...init } = {}) =>
    fetch(`${lab.url}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}`, "content-type": type },
      ...init,
    });
  const opened = await call("/sessions", { method: "POST", body: JSON.stringify({ courseId }) });
  const session = `/sessions/${(await opened.json()).id}`;
  const state = async () => (await (await call(session)).json()).state;
  await expect.poll(state, { timeout: 60_000 }).toBe("ready");
  const file = `${session}/files/kept.txt`;
  return {
    write: (body) => call(file, { method: "PUT", body, type: "application/octet-stream" }),
    read: async () => (await call(file)).text(),
  };
}

/** Other tests share the engine, so a lab's containers are found by its data folder. */
async function labName(lab) {
  const all = await docker.listContainers({ all: true });
  const postgres = all.find(({ Mounts }) =>
    Mounts.some(({ Source }) => Source.includes(lab.folder)),
  );
  return postgres.Names[0].split("-")[1];
}

async function containersOf(name) {
  const all = await docker.listContainers({ all: true });
  return all.filter(({ Names, Labels }) => `${Names} ${Labels["shellyard.worker"]}`.includes(name));
}

test(
  "Ctrl-C stops everything, and the next start has the same logins and files",
  SLOW,
  async () => {
    const lab = await newLab();
    const first = await lab.start();
    const accounts = await lab.accounts();
    expect(first.output).toContain(lab.url);
    expect(first.output).toContain(accounts.students[2].password);
    expect((await stat(join(lab.folder, "demo-accounts.json"))).mode & 0o777).toBe(0o600);
    await (await studentsFile(lab)).write("my work");
    const name = await labName(lab);
    // Postgres, Redis and the student's sandbox.
    expect((await containersOf(name)).length).toBeGreaterThanOrEqual(3);

    first.signalGroup("SIGINT");
    expect(await first.ended).toBe(0);
    expect(await containersOf(name)).toEqual([]);
    await expect(fetch(`${lab.url}/healthz`)).rejects.toThrow();

    await lab.start();
    expect(await lab.accounts()).toEqual(accounts);
    expect(await (await studentsFile(lab)).read()).toBe("my work");
  },
);

test("after kill -9 the files are saved, and the next start clears up", SLOW, async () => {
  const lab = await newLab();
  const killed = await lab.start();
  await (await studentsFile(lab)).write("my work");
  const name = await labName(lab);
  killed.signalGroup("SIGKILL");

  const next = await lab.start();
  expect(await (await studentsFile(lab)).read()).toBe("my work");
  next.signalNpm("SIGTERM");
  await Promise.all([killed.ended, next.ended]);
  expect(await containersOf(name)).toEqual([]);
});

test("two labs share a machine but not a folder, and one outlives the other", SLOW, async () => {
  const [one, other] = [await newLab(), await newLab()];
  const [running] = [await one.start(), await other.start()];
  const file = await studentsFile(other);

  const intruder = one.run({ PORT: `${await freePort()}` });
  expect(await intruder.ended).toBe(1);
  expect(intruder.output).toContain("A lab is already running");
  expect((await fetch(`${one.url}/readyz`)).status).toBe(200);

  running.signalGroup("SIGTERM");
  await running.ended;
  await file.write("still here");
  expect(await file.read()).toBe("still here");
});

test("Ctrl-C in the middle of starting does no harm to the next start", SLOW, async () => {
  const lab = await newLab();
  const interrupted = lab.run();
  await expect.poll(() => labName(lab), { timeout: 60_000 }).toBeDefined();
  const name = await labName(lab);
  interrupted.signalGroup("SIGINT");
  expect(await interrupted.ended).toBe(0);
  expect(await containersOf(name)).toEqual([]);

  await lab.start();
  expect((await logIn(lab, (await lab.accounts()).instructor)).status).toBe(200);
});

test(
  "on the user's own servers and with the demo off, a printed link makes the administrator",
  SLOW,
  async () => {
    const database = await createTestDatabase();
    onTestFinished(database.drop);
    const lab = await newLab();
    const own = { DATABASE_URL: database.url, REDIS_URL: service("REDIS_URL") };
    const run = await lab.start({ ...own, SHELLYARD_DEMO: "false" });

    const link = new URL(run.output.match(/http\S+\/welcome#\w+/)[0]);
    const admin = { login: "admin", password: "a long password" };
    await fetch(new URL("/api/v1/auth/link", link), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...admin, token: link.hash.slice(1) }),
    });
    expect((await logIn(lab, admin)).status).toBe(200);
    expect(existsSync(join(lab.folder, "demo-accounts.json"))).toBe(false);
    expect(existsSync(join(lab.folder, "postgres"))).toBe(false);
  },
);

test("a taken port gets one line with the fix, before any other work", async () => {
  const lab = await newLab();
  await using squatter = createServer().listen(lab.port, "127.0.0.1");
  await once(squatter, "listening");
  const run = lab.run();
  expect(await run.ended).toBe(1);
  expect(run.output).toMatch(new RegExp(`^error: Port ${lab.port} is already in use.*PORT=.*\n$`));
  expect(existsSync(lab.folder)).toBe(false);
});

test.each([
  ["PORT", () => "eighty"],
  ["DATABASE_URL", (port) => `postgres://me:hush@127.0.0.1:${port}/lab`],
  ["REDIS_URL", (port) => `redis://:hush@127.0.0.1:${port}`],
  ["DOCKER_HOST", (port) => `tcp://127.0.0.1:${port}`],
  ["SHELLYARD_DATA", () => join(import.meta.filename, "data")],
])("a bad %s gets one line that names it", async (name, value) => {
  const run = (await newLab()).run({ [name]: value(await freePort()) });
  expect(await run.ended).toBe(1);
  expect(run.output).toMatch(new RegExp(`^error: .*${name}.*\n$`));
  expect(run.output).not.toContain("hush");
});

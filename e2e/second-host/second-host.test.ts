import { spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import {
  connect,
  createCourse,
  createUser,
  type Db,
  issueToken,
  listWorkers,
  recordedRelease,
  recordRelease,
  setMember,
} from "@shellyard/db";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { checkoutPath, entryPoint } from "../../apps/cli/src/host/checkout.ts";
import { freePort } from "../../apps/cli/src/host/ports.ts";
import { postgresFault, redisFault } from "../../apps/cli/src/services/faults.ts";
import { requireMayJoin } from "../../apps/worker/src/services/may-join.ts";
import { Person } from "../stack/person.ts";
import { makeCertificate, startWithTls } from "./main-host.ts";

const folder = mkdtempSync(join(tmpdir(), "shellyard-hosts-"));
const started = new AsyncDisposableStack();
const { PATH, DOCKER_HOST, SHELLYARD_SANDBOX_IMAGE, NODE_COMPILE_CACHE } = process.env;
let main: Record<string, string>;
let db: Db;
let otherCa: string;

/** Runs a program with none of the test's own servers in its settings. */
function run([program, ...args], env) {
  const engine = { PATH, DOCKER_HOST, SHELLYARD_SANDBOX_IMAGE, NODE_COMPILE_CACHE };
  const child = spawn(program, args, { cwd: folder, env: { ...engine, ...env } });
  const said = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (said[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...said }));
  const stop = () => {
    child.kill();
    return ended;
  };
  started.defer(stop);
  return { ended, stop };
}
const shellyard = (args, env) =>
  run([process.execPath, entryPoint("cli"), ...args], { ...main, ...env }).ended;
const startWorker = (env) =>
  run(
    ["sh", checkoutPath("infra/compose/with-main-host.sh"), process.execPath, entryPoint("worker")],
    { TMPDIR: mkdtempSync(join(folder, "host-")), SHELLYARD_POOL_SIZE: "0", ...env },
  );
const printed = async (...args) => parseEnv((await shellyard(["workers", "env", ...args])).stdout);

beforeAll(async () => {
  const tls = join(folder, "tls");
  [, { ca: otherCa }] = await Promise.all([
    makeCertificate("localhost", tls),
    makeCertificate("127.0.0.1", join(folder, "other")),
  ]);
  const redis = started.use(await startWithTls("redis", tls));
  const postgres = started.use(await startWithTls("postgres", tls));
  main = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    PORT: `${await freePort()}`,
    OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1`,
    SHELLYARD_DATA: join(folder, "data"),
    SHELLYARD_DEMO: "false",
    SHELLYARD_SECRET: "a key for tests, which protects nothing",
    SHELLYARD_MAIN_HOST: "localhost",
    SHELLYARD_POSTGRES_PORT: new URL(postgres.url).port,
    SHELLYARD_REDIS_PORT: new URL(redis.url).port,
  };
  const { code, stderr } = await shellyard(["setup"]);
  if (code !== 0) throw new Error(stderr);
  ({ db } = started.adopt(connect(postgres.url, { poolSize: 1 }), ({ close }) => close()));
});
afterAll(async () => {
  await started.disposeAsync();
  rmSync(folder, { recursive: true });
});

test("a worker with only the printed settings serves a student over TLS, and keeps its name", async () => {
  run([process.execPath, entryPoint("api")], main);
  const settings = await printed("second");
  expect(settings).toMatchObject({ SHELLYARD_SECRET: main.SHELLYARD_SECRET });
  const health = join(folder, "health");
  const worker = startWorker({ ...settings, SHELLYARD_HEALTH_FILE: health });
  const url = `http://127.0.0.1:${main.PORT}`;
  await expect.poll(async () => (await fetch(`${url}/readyz`)).ok).toBe(true);

  const courseId = await createCourse(db, { title: "Unix from zero" });
  const { id } = await createUser(db, { login: "ada", name: "Ada", password: "ada's password" });
  await setMember(db, courseId, id, "student");
  const token = await issueToken(db, id, 600);
  const session = await new Person({ url, courseId, id, token }).session();
  await (await session.terminal()).run("echo far > away");
  expect(await session.read("away")).toBe("far\n");
  await expect.poll(() => existsSync(health)).toBe(true);

  const [twin, again] = await Promise.all([
    startWorker(settings).ended,
    shellyard(["workers", "env", "second"]),
  ]);
  expect(twin).toMatchObject({ code: 1, stderr: expect.stringMatching(/"second" is already run/) });
  expect(again).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("--again") });
  expect(await printed("second", "--again")).toEqual(settings);
  expect(await listWorkers(db)).toMatchObject([{ name: "second", state: "up", sessions: 1 }]);
  // A client that lacked the authority, such as the queue's, would have logged its failures.
  expect(await worker.stop()).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("neither server takes a connection without TLS", async () => {
  const plain = (url) => url.replace(/\?.*/, "").replace("rediss:", "redis:");
  expect(await postgresFault(plain(main.DATABASE_URL))).toContain("no encryption");
  expect(await redisFault(plain(main.REDIS_URL))).toMatch(/ECONNRESET|closed|EPIPE/);
});

const FAULTS = [
  ["another authority", (url) => url.searchParams.set("sslrootcert", otherCa), /authority \(CA\)/],
  ["another name", (url) => (url.hostname = "127.0.0.1"), /for another name or address/],
  ["a closed port", async (url) => (url.port = await freePort()), /cannot be reached/],
  ["another password", (url) => (url.password = "mistaken"), /refused the password/],
];

test.for([
  ...FAULTS.map((fault) => ["Postgres", ...fault]),
  ...FAULTS.map((fault) => ["Redis", ...fault]),
])("a worker that meets %s with %s says so", async ([server, , change, cause]) => {
  const setting = server === "Postgres" ? "DATABASE_URL" : "REDIS_URL";
  const url = new URL(main[setting]);
  await change(url);
  const message = await requireMayJoin({ ...main, [setting]: url.href }, "third").catch(String);
  expect(message).toContain(`${server} at ${url.host}`);
  expect(message).toMatch(cause);
  expect(message).not.toContain(url.password);
});

test.for([
  ["newer", 1e12],
  ["older", -1e12],
])("a worker does not join a lab whose schema is %s", async ([word, shift]) => {
  const move = (by) =>
    db.execute(`update drizzle.__drizzle_migrations set created_at = created_at + (${by})`);
  await move(shift);
  onTestFinished(() => move(-shift));
  await expect(requireMayJoin(main, "third")).rejects.toThrow(`schema is ${word}`);
});

test("a worker does not join a lab of another release", async () => {
  const ours = await recordedRelease(db);
  await recordRelease(db, "99.0.0");
  onTestFinished(() => recordRelease(db, ours));
  await expect(requireMayJoin(main, "third")).rejects.toThrow(`99.0.0, and this worker ${ours}`);
});

test("settings that were cut short are named as the fault", async () => {
  const settings = await printed("third");
  const cut = { ...settings, SHELLYARD_CA: settings.SHELLYARD_CA.slice(0, 200) };
  expect((await startWorker(cut).ended).stderr).toContain("not a whole certificate");
  expect((await startWorker({}).ended).stderr).toContain("shellyard workers env");
});

test("nothing is printed for a bad name, or by a lab that is not offered to other hosts", async () => {
  const [badName, notOffered] = await Promise.all([
    shellyard(["workers", "env", "two words"]),
    shellyard(["workers", "env", "third"], { SHELLYARD_MAIN_HOST: "" }),
  ]);
  expect(badName).toMatchObject({ stdout: "", stderr: expect.stringContaining("64 letters") });
  expect(notOffered).toMatchObject({ stdout: "", stderr: expect.stringContaining("main-host") });
});

test("a certificate is kept until the address changes, and a bad address changes nothing", async () => {
  const tls = join(folder, "other");
  const certificate = () => new X509Certificate(readFileSync(join(tls, "server.pem")));
  const first = certificate();
  expect(first.checkIP("127.0.0.1")).toBe("127.0.0.1");
  expect(await makeCertificate("10.0.0.1:5432", tls)).toMatchObject({
    status: 1,
    output: expect.stringContaining("without a port"),
  });
  await makeCertificate("127.0.0.1", tls);
  expect(certificate().fingerprint).toBe(first.fingerprint);
  await makeCertificate("lab.example.edu", tls);
  expect(certificate().subjectAltName).toBe("DNS:lab.example.edu, DNS:postgres, DNS:redis");
});

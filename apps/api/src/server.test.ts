import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { Agent, get, request } from "node:http";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { brotliCompressSync } from "node:zlib";
import { LIMITS } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Client } from "./testing/client.ts";
import { startTestLab, type TestLab } from "./testing/lab.ts";

let lab: TestLab;
let pages: string;
beforeAll(async () => {
  pages = await mkdtemp(join(tmpdir(), "pages-"));
  await mkdir(join(pages, "assets"));
  await writeFile(join(pages, "index.html"), "<title>Lab</title>");
  await writeFile(join(pages, "assets/a1.js"), "plain");
  await writeFile(join(pages, "assets/a1.js.br"), brotliCompressSync("compressed"));
  lab = await startTestLab({ pages });
});
afterAll(() => Promise.all([lab.close(), rm(pages, { recursive: true })]));

const open = (path) => fetch(lab.url + path, { headers: { Accept: "text/html" } });

/** A way to a real service that a test can cut and mend. */
async function breakable(address) {
  const url = new URL(address);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(target), socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  url.host = `127.0.0.1:${port}`;
  onTestFinished(() => void server.close());
  return {
    url: url.href,
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    mend: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
}

test("any address that a person opens gets the pages, which may run only their own scripts", async () => {
  for (const path of ["/", "/courses/1/students/a.b@example.edu", "/x/100%25"]) {
    const reply = await open(path);
    expect(await reply.text()).toBe("<title>Lab</title>");
    expect(reply.headers.get("Cache-Control")).toBe("no-cache");
    expect(reply.headers.get("Content-Security-Policy")).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  }
});

test("assets come compressed and are kept for good, and a missing one is not a page", async () => {
  const reply = await fetch(`${lab.url}/assets/a1.js`, { headers: { "Accept-Encoding": "br" } });
  expect(await reply.text()).toBe("compressed");
  expect(reply.headers.get("Cache-Control")).toContain("immutable");
  for (const path of ["/assets/gone.js", "/assets/..%2F..%2Fsecret", "/api/v1/nothing"]) {
    const missing = await open(path);
    expect((await missing.json()).error.code).toBe("not_found");
    expect(missing.headers.get("Cache-Control")).not.toContain("immutable");
  }
});

test.each([
  ["{", "application/json", 400, "Malformed JSON"],
  ["login=a", "application/x-www-form-urlencoded", 415, "application/json"],
  [" ".repeat(LIMITS.jsonBodyBytes + 1), "application/json", 413, "256 KiB"],
])(
  "a body that cannot be read is refused with its cause (%#)",
  async (body, type, status, cause) => {
    const headers = { "Content-Type": type };
    const reply = await lab.nobody.send("POST", "/auth/login", Buffer.from(body), headers);
    expect([reply.status, reply.body.error.message]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  },
);

test.each([
  ["too large", "application/json", LIMITS.jsonBodyBytes + 1, {}, 413],
  ["of the wrong type", "text/plain", LIMITS.jsonBodyBytes, {}, 415],
  ["too large, in chunks", "application/json", 2 ** 20, { "Transfer-Encoding": "chunked" }, 413],
])("a connection outlives a body that is %s", async (_, type, bytes, framing, status) => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { "Content-Type": type, Origin: lab.url, ...framing };
  const refused = request(`${lab.url}/api/v1/auth/login`, { method: "POST", agent, headers });
  const [refusal] = await once(refused.end(" ".repeat(bytes)), "response");
  await text(refusal);
  const next = get(`${lab.url}/healthz`, { agent });
  const [reply] = await once(next, "response");
  expect([refusal.statusCode, reply.statusCode]).toEqual([status, 200]);
  expect(next.socket).toBe(refused.socket);
});

test("a client that offers HTTP/2 is answered in HTTP/1.1", async () => {
  const request = get(`${lab.url}/healthz`, { headers: { Connection: "Upgrade", Upgrade: "h2c" } });
  expect(await text((await once(request, "response"))[0])).toBe('{"ok":true}');
});

test("the description is served to anyone, with the routes' full paths", async () => {
  const { body } = await lab.nobody.get("/openapi.json");
  expect(Object.keys(body.paths["/api/v1/sessions/{id}/files/{path}"])).toEqual([
    "get",
    "put",
    "delete",
  ]);
});

test("status and metrics count sandboxes and requests, and name no session", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  await student.get(`/sessions/${sessionId}`);
  const worker = {
    name: "stand-in",
    capacity: 10,
    warm: 0,
    sessions: 1,
    draining: false,
    landlock: true,
  };
  const { body } = await (await lab.addPerson({ isAdmin: true })).get("/status");
  expect(body).toEqual({ workers: [worker], queued: 0, redis: true });

  const metrics = await (await open("/metrics")).text();
  expect(metrics).toContain('shellyard_sandboxes{count="running"} 1');
  expect(metrics).toContain('_count{method="GET",route="/api/v1/sessions/:id",status="200"} 1');
  expect(metrics).not.toContain(sessionId);
  const proxied = { headers: { "X-Forwarded-For": "192.0.2.7" } };
  expect((await fetch(`${lab.url}/metrics`, proxied)).status).toBe(403);
  expect(lab.logs).toEqual([]);
});

test("the lab is ready only while a worker is alive", async () => {
  await lab.db.execute("update workers set expires_at = now() - interval '1 second'");
  expect((await (await open("/readyz")).json()).error.message).toBe("No worker is running.");
  expect((await open("/healthz")).status).toBe(200);
  await lab.db.execute("update workers set expires_at = now() + interval '1 hour'");
  expect((await open("/readyz")).status).toBe(200);
});

test.each([
  ["Redis", "REDIS_URL", 200],
  ["Postgres", "DATABASE_URL", 503],
])("an outage of %s is named, and open streams lose nothing", async (name, setting, status) => {
  const link = await breakable(lab.settings[setting]);
  const api = await lab.addApi({ [setting]: link.url });
  onTestFinished(() => api.close());
  const { student, sessionId } = await lab.addStudentAtWork();
  const client = Client.bearing(api.url, student.token);
  const stream = await client.follow(`/sessions/${sessionId}/events?after=3`);
  const terminal = await client.attach(`/sessions/${sessionId}/terminal`);
  await expect.poll(() => terminal.output).toBe("$ ");
  const readiness = () => fetch(`${api.url}/readyz`).then((reply) => reply.text());

  link.cut();
  await expect.poll(readiness).toContain(`${name} does not answer.`);
  expect((await client.get("/me")).status).toBe(status);
  const metrics = await (await fetch(`${api.url}/metrics`)).text();
  expect(metrics).toContain(`shellyard_service_up{service="${name.toLowerCase()}"} 0`);
  await student.post(`/sessions/${sessionId}/messages`, { text: "Anyone there?" });
  await link.mend();

  await expect.poll(() => stream.messages[0]?.data.data.text).toBe("Anyone there?");
  await expect.poll(readiness).toBe('{"ok":true}');
  // Keys that are typed before the screen has been drawn again can be lost.
  const type = () => {
    terminal.socket.send(Buffer.from("ls"));
    return terminal.output;
  };
  await expect.poll(type).toMatch(/ls$/);
});

test("an unexpected failure is logged without its data, and the caller sees none of it", async () => {
  const student = await lab.addPerson();
  await lab.db.execute("alter table commands rename to lost");
  const { status, body } = await student.get("/history?q=private");
  await lab.db.execute("alter table lost rename to commands");
  expect([status, body.error.code]).toEqual([500, "internal"]);
  expect(JSON.stringify(body)).not.toContain("select");
  expect(lab.logs.join("")).toContain("42P01");
  expect(lab.logs.join("")).not.toContain("private");
});

function runMain(env) {
  const { DATABASE_URL, REDIS_URL } = lab.settings;
  const main = join(import.meta.dirname, "main.ts");
  const child = spawn(process.execPath, [main], { env: { DATABASE_URL, REDIS_URL, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended: Promise.all([once(child, "exit"), text(child.stderr)]) };
}

test("on SIGTERM, streams end, terminals are told to come back, and requests finish", async () => {
  const probe = await lab.addApi();
  await probe.close();
  const { child, ended } = runMain({ PORT: new URL(probe.url).port });
  const { student, sessionId } = await lab.addStudentAtWork();
  const client = Client.bearing(probe.url, student.token);
  await expect.poll(() => client.get("/me")).toMatchObject({ status: 200 });
  const stream = await client.follow(`/sessions/${sessionId}/events`);
  const terminal = await client.attach(`/sessions/${sessionId}/terminal`);
  lab.worker.answer = async () => {
    child.kill("SIGTERM");
    await terminal.closed;
    return Buffer.from("finished");
  };

  expect(String((await client.get(`/sessions/${sessionId}/files/a`)).body)).toBe("finished");
  await stream.ended;
  expect(await terminal.closed).toBe(1012);
  expect(await ended).toEqual([[0, null], ""]);
});

test("a port that is taken gets one sentence and the fix", async () => {
  const { port } = new URL(lab.url);
  const line = `The API cannot start. Port ${port} of 127.0.0.1 is taken. Set PORT or HOST to another.\n`;
  expect(await runMain({ PORT: port }).ended).toEqual([[1, null], line]);
});

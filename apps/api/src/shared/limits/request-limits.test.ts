import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { LIMITS } from "@shellyard/protocol";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";
import { RequestLimits } from "./request-limits.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

async function addApi(settings) {
  const api = await lab.addApi(settings);
  onTestFinished(() => api.close());
  return api;
}

const statuses = async (count, send) =>
  (await Promise.all(Array.from({ length: count }, send))).map(({ status }) => status).sort();

test("a user past the rate is told when to return, and a classmate at the same address goes on", async () => {
  const { url } = await addApi({ SHELLYARD_REQUESTS_A_MINUTE: 3 });
  const [busy, classmate] = [await lab.addPerson(), await lab.addPerson()].map(({ token }) =>
    Client.bearing(url, token),
  );
  expect((await busy.get("/status")).status).toBe(403);
  expect(await statuses(3, () => busy.get("/me"))).toEqual([200, 200, 429]);
  const { headers, body } = await busy.get("/history");
  expect(body.error).toEqual({
    code: "rate_limited",
    message: `A user may make 3 requests a minute. Try again in ${headers.get("Retry-After")} s.`,
  });
  expect((await classmate.get("/me")).status).toBe(200);
});

test("strangers are counted by address, and cannot keep anyone there from logging in", async () => {
  const { url } = await addApi({ SHELLYARD_REQUESTS_A_MINUTE: 2 });
  const stranger = new Client(url);
  expect(await statuses(3, () => Client.bearing(url, "a guess").get("/me"))).toEqual([
    401, 401, 429,
  ]);
  expect((await stranger.get("/auth/methods")).status).toBe(429);

  const account = { login: "ada", password: "a long password" };
  await lab.addPerson(account);
  const { body } = await stranger.post("/auth/login", account);
  expect((await Client.bearing(url, body.token).get("/me")).status).toBe(200);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test("the count starts afresh after the wait that was named", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const limits = new RequestLimits(1);
  const ask = () => limits.serve("ada", async () => {});
  await ask();
  const { retryAfterSeconds } = await ask().catch((refusal) => refusal);
  vi.advanceTimersByTime(retryAfterSeconds * 1_000 - 1);
  await expect(ask()).rejects.toMatchObject({ retryAfterSeconds: 1 });
  vi.advanceTimersByTime(1);
  await expect(ask()).resolves.toBeUndefined();
});

test("requests under way are limited, and one that fails gives its place back", async () => {
  const limits = new RequestLimits(1_000_000);
  const held = Promise.withResolvers();
  const underWay = Array.from({ length: LIMITS.requestsAtOnce }, () =>
    limits.serve("ada", () => held.promise),
  );
  await expect(limits.serve("ada", async () => {})).rejects.toThrow("requests under way");
  await expect(limits.serve("bob", async () => {})).resolves.toBeUndefined();
  held.reject(new Error("a failure"));
  await Promise.allSettled(underWay);
  await expect(limits.serve("ada", async () => {})).resolves.toBeUndefined();
});

test("a user's uploads and downloads take turns, and none is refused", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const held = Promise.withResolvers();
  let begun = 0;
  lab.worker.answer = () => {
    begun += 1;
    return held.promise;
  };
  const path = `/sessions/${sessionId}/files/a`;
  const all = statuses(12, (_, n) => (n % 2 ? student.get(path) : student.put(path, Buffer.of(1))));
  await expect.poll(() => begun).toBeGreaterThanOrEqual(LIMITS.transfersAtOnce);
  expect(await statuses(12, () => student.get("/me"))).toEqual(Array(12).fill(200));
  expect(begun).toBe(LIMITS.transfersAtOnce);
  held.resolve(Buffer.of(1));
  expect(await all).toEqual(Array(12).fill(200));
});

test("a connection past the most is closed, and the log names the setting", async () => {
  const { url } = await addApi({ SHELLYARD_MAX_CONNECTIONS: 1 });
  const first = connect(new URL(url).port, "127.0.0.1");
  await once(first, "connect");
  const ask = async () => {
    const [reply] = await once(get(`${url}/healthz`, { agent: false }), "response");
    return reply.resume().statusCode;
  };
  await expect(ask()).rejects.toMatchObject({ code: "ECONNRESET" });
  expect(lab.logs.join("")).toContain("SHELLYARD_MAX_CONNECTIONS");
  first.destroy();
  await expect.poll(ask).toBe(200);
});

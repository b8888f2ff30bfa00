import { randomUUID } from "node:crypto";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession, createOwner } from "@shellyard/testing/rows";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import * as q from "../../index.ts";
import { audit } from "../../schema/audit.ts";

const { db, url, drop } = await createTestDatabase();
afterAll(drop);
beforeEach(() => db.execute("update sessions set state = 'ended', worker = null"));

const notice = (text) => ({ type: "session.notice", data: { kind: "test", text } });
const log = (sessionId) => q.listEvents(db, sessionId, { after: 0, limit: 1000 });
const stateOf = async (sessionId) => (await q.findSession(db, sessionId)).state;

async function decided(lease, decision) {
  const turnId = await q.submitTurn(db, lease.sessionId, { text: "tidy up", mode: "do" });
  await q.claimTurn(db, lease);
  const command = { turnId, commandId: randomUUID(), command: "rm a" };
  const data = { ...command, cwd: "/", decision, rule: "r", reason: "why", policyVersion: "1" };
  await q.appendEvent(db, lease, { type: "policy.decision", data });
  return command;
}

async function asked(lease, expiresInMs = 60_000) {
  const approvalId = randomUUID();
  const expiresAt = new Date(Date.now() + expiresInMs).toISOString();
  const data = {
    ...(await decided(lease, "ask")),
    approvalId,
    expiresAt,
    preview: { changes: [], more: 0 },
  };
  await q.appendEvent(db, lease, { type: "approval.requested", data });
  return approvalId;
}

test("migrations can run twice at once", async () => {
  await expect(Promise.all([q.migrate(url), q.migrate(url)])).resolves.toHaveLength(2);
});

describe("the log", () => {
  test("is numbered without gaps under writers that race", async () => {
    const lease = await createHeldSession(db);
    await Promise.all(
      Array.from({ length: 40 }, (_, i) => q.appendEvent(db, lease, notice(`${i}`))),
    );
    const numbers = (await log(lease.sessionId)).map((event) => event.seq);
    expect(numbers).toEqual(Array.from({ length: 42 }, (_, i) => i + 1));
  });

  test("takes output that Postgres would reject", async () => {
    const lease = await createHeldSession(db);
    await q.appendEvent(db, lease, notice("a\0b\ud800"));
    expect((await log(lease.sessionId)).at(-1).data.text).toBe("a\uFFFDb\uFFFD");
  });
});

describe("sessions", () => {
  test("a command that was running when its worker vanished is listed once, as cut short", async () => {
    const lease = await createHeldSession(db);
    await q.saveRunningCommands(db, lease, [{ command: "sleep 400", cwd: "/", output: "a\0" }]);
    await db.execute("delete from workers");
    await q.requeueOrphans(db);
    await q.requestStop(db, lease.sessionId, "ended");
    const { userId } = await q.findSession(db, lease.sessionId);
    expect((await q.listHistory(db, { userId, limit: 10 })).items).toMatchObject([
      { actor: "student", command: "sleep 400", exitCode: null, cutShort: true },
    ]);
  });

  test("requests that race open one session", async () => {
    const owner = await createOwner(db);
    const ids = await Promise.all([1, 2, 3, 4].map(() => q.openSession(db, owner)));
    expect(new Set(ids).size).toBe(1);
  });

  test("the session after an ended one has the same workspace", async () => {
    const owner = await createOwner(db);
    const first = await q.openSession(db, owner);
    await q.requestStop(db, first, "ended");
    const second = await q.findSession(db, await q.openSession(db, owner));
    expect(second.id).not.toBe(first);
    expect(second.workspaceId).toBe((await q.findSession(db, first)).workspaceId);
  });

  test("a held session stops only once its worker lets go", async () => {
    const lease = await createHeldSession(db);
    await q.requestStop(db, lease.sessionId, "ended");
    expect(await stateOf(lease.sessionId)).toBe("starting");
    await q.releaseSession(db, lease, "suspended");
    expect(await stateOf(lease.sessionId)).toBe("ended");
  });

  test("a message that arrives while a session is being suspended is still answered", async () => {
    const lease = await createHeldSession(db);
    await q.markReady(db, lease, "container");
    const turnId = await q.submitTurn(db, lease.sessionId, { text: "hello", mode: "do" });
    await q.releaseSession(db, lease, "suspended");
    const next = await q.claimNextSession(db, "other");
    expect((await q.claimTurn(db, next)).id).toBe(turnId);
  });
});

describe("leases", () => {
  test("of workers that race, one gets the session", async () => {
    await q.openSession(db, await createOwner(db));
    const leases = await Promise.all(["a", "b", "c"].map((name) => q.claimNextSession(db, name)));
    expect(leases.filter(Boolean)).toHaveLength(1);
  });

  test("a session that waits for a build holds up nobody, and one that waits for room is not overtaken", async () => {
    const first = await q.openSession(db, await createOwner(db));
    const needs = { places: 2, awaitedBuild: "key" };
    await q.deferSession(db, await q.claimNextSession(db, "a"), needs, "It is being built.");
    const second = await q.openSession(db, await createOwner(db));
    await q.openSession(db, await createOwner(db));
    const claim = async (offer) => (await q.claimNextSession(db, "a", offer))?.sessionId;
    expect(await claim({ places: 1, building: ["other", "key"] })).toBe(second);
    expect(await claim({ places: 1 })).toBeUndefined();
    expect(await claim({ places: 2 })).toBe(first);
  });

  test("a silent worker loses its sessions and can write no more; a live one keeps its own", async () => {
    const worker = { life: randomUUID(), capacity: 1, draining: false, landlock: null };
    await q.registerWorker(db, { ...worker, name: "silent" }, -1);
    await q.registerWorker(db, { ...worker, name: "live" }, 600);
    const lost = await createHeldSession(db, "silent");
    await createHeldSession(db, "live");
    expect(await q.requeueOrphans(db)).toEqual([lost.sessionId]);
    await expect(q.appendEvent(db, lost, notice("late"))).rejects.toThrow(q.LeaseLost);
  });

  test("a worker that has lost a session cannot write its recording or its presence", async () => {
    const lost = await createHeldSession(db);
    const session = await q.findSession(db, lost.sessionId);
    const idle = { exitCode: null, commandAt: null, stuckReason: null, stuckWeight: null };
    await q.savePresence(db, session, { ...idle, activeAt: new Date(), command: "in time" }, lost);
    await q.reclaimSession(db, lost);

    await q.savePresence(db, session, { ...idle, activeAt: new Date(), command: "late" }, lost);
    expect(await db.execute("select command from presences")).toEqual([{ command: "in time" }]);
    const [id, startedAt, endedAt] = [randomUUID(), new Date(), new Date()];
    const shape = { terminal: 1, cols: 80, rows: 24, commands: 0, truncated: false };
    const recording = { ...session, ...shape, id, sessionId: session.id, startedAt, endedAt };
    const frames = q.saveFrames(db, recording, { number: 0, frames: "" }, lost);
    await expect(frames).rejects.toThrow(q.LeaseLost);
  });

  test("a command that may have run in a crash is recorded as unknown, and its turn is over", async () => {
    const lease = await createHeldSession(db);
    const { commandId } = await decided(lease, "run");
    const next = await q.reclaimSession(db, lease);
    expect((await log(lease.sessionId)).slice(-2)).toMatchObject([
      { type: "command.finished", data: { commandId, exitCode: null } },
      { type: "turn.ended", data: { outcome: "interrupted" } },
    ]);
    expect(await q.claimTurn(db, next)).toBeUndefined();
  });

  test("an approval left open in a crash lapses, and nothing is said to have run", async () => {
    const lease = await createHeldSession(db);
    await asked(lease);
    await q.reclaimSession(db, lease);
    expect((await log(lease.sessionId)).slice(-2)).toMatchObject([
      { type: "approval.answered", data: { approve: false, lapsed: "cancelled" } },
      { type: "turn.ended" },
    ]);
  });
});

describe("approvals", () => {
  test("a double click records one answer, in the log and in the audit", async () => {
    const lease = await createHeldSession(db);
    const approvalId = await asked(lease);
    const { sessionId } = lease;
    await Promise.all(
      [1, 2].map(() => q.answerApproval(db, { sessionId }, approvalId, "approved")),
    );
    expect((await log(sessionId)).filter((e) => e.type === "approval.answered")).toHaveLength(1);
    const rows = (await db.select().from(audit).orderBy(audit.seq)).filter(
      (r) => r.sessionId === sessionId,
    );
    expect(rows.map((row) => [row.seq, row.kind])).toEqual([
      [1, "decision"],
      [2, "approval"],
    ]);
  });

  test("a late yes counts as no", async () => {
    const lease = await createHeldSession(db);
    expect(await q.answerApproval(db, lease, await asked(lease, -1), "approved")).toBe("expired");
  });

  test("one session cannot answer another's", async () => {
    const approvalId = await asked(await createHeldSession(db));
    const other = await createHeldSession(db);
    await expect(q.answerApproval(db, other, approvalId, "approved")).rejects.toThrow(
      "no such approval",
    );
  });
});

import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const notice = (text) => ({ type: "session.notice", data: { kind: "test", text } });
const seqs = (stream) => stream.messages.map((message) => message.data.seq);
const upTo = (last) => Array.from({ length: last }, (_, n) => n + 1);

async function atWork() {
  const { student, sessionId } = await lab.addStudentAtWork();
  const publish = (news) => lab.bus.news.publish(sessionId, news);
  return { student, sessionId, publish, path: `/sessions/${sessionId}/events` };
}

test("the list pages by cursor, and starts after a given event", async () => {
  const { student, path } = await atWork();
  const first = (await student.get(`${path}?limit=2`)).body;
  expect(first.items.map((event) => event.data.state)).toEqual(["queued", "starting"]);
  const ready = { seq: 3, type: "session.state", at: expect.any(String), data: { state: "ready" } };
  for (const query of [`cursor=${first.nextCursor}&limit=1`, "after=2"]) {
    expect((await student.get(`${path}?${query}`)).body).toEqual({
      items: [ready],
      nextCursor: null,
    });
  }
});

test("a stream carries the same objects as the list, and resumes from Last-Event-ID", async () => {
  const { student, sessionId, path } = await atWork();
  await lab.worker.log(sessionId, notice("two\n\ndata: lines\r\u2028"));
  const { items } = (await student.get(`${path}?after=2`)).body;
  const stream = await student.follow(`${path}?after=1`, { "Last-Event-ID": "2" });
  expect(stream.headers.get("X-Accel-Buffering")).toBe("no");
  await expect
    .poll(() => stream.messages)
    .toEqual(items.map((data) => ({ id: `${data.seq}`, data })));
  expect((await student.follow(path, { "Last-Event-ID": "soon" })).status).toBe(400);
});

test("whatever Redis loses, repeats or reorders, each event comes once and in order", async () => {
  const { student, sessionId, publish, path } = await atWork();
  const stream = await student.follow(path);
  const events = [];
  for (const recent of await fc.sample(fc.array(fc.nat(3), { maxLength: 3 }), {
    seed: 1,
    numRuns: 60,
  })) {
    events.unshift(await lab.worker.log(sessionId, notice("news")));
    for (const age of recent)
      publish(events[age] ? { kind: "event", event: events[age] } : { kind: "logged" });
  }
  await lab.worker.log(sessionId, notice("Nobody is told of this one."));
  await expect.poll(() => seqs(stream)).toEqual(upTo(64));
});

test("a long log is sent whole", async () => {
  const { student, sessionId, path } = await atWork();
  await lab.db.execute(`insert into events (session_id, user_id, course_id, seq, type, data)
    select id, user_id, course_id, n, 'session.notice', '{}'
    from sessions, generate_series(4, 1200) n where id = '${sessionId}'`);
  const stream = await student.follow(path);
  await expect.poll(() => seqs(stream)).toEqual(upTo(1_200));
  expect((await student.get(path)).body.nextCursor).toBe("1000");
});

test("live signals go only to those who ask, in their place among the events", async () => {
  const { student, sessionId, publish, path } = await atWork();
  const plain = await student.follow(`${path}?after=2`);
  const live = await student.follow(`${path}?after=2&live=true`);
  await expect.poll(() => [seqs(plain), seqs(live)]).toEqual([[3], [3]]);

  const signal = { type: "cwd.changed", cwd: "/tmp" };
  publish({ kind: "live", signal });
  await expect.poll(() => live.messages[1]).toEqual({ event: "live", data: signal });
  publish({ kind: "event", event: await lab.worker.log(sessionId, notice("after")) });
  await expect
    .poll(() => [seqs(plain), seqs(live)])
    .toEqual([
      [3, 4],
      [3, undefined, 4],
    ]);
});

test("what one API process records reaches a stream on another", async () => {
  const { student, sessionId, path } = await atWork();
  const other = await lab.addApi();
  const stream = await Client.bearing(other.url, student.token).follow(`${path}?after=3`);
  await student.post(`/sessions/${sessionId}/messages`, { text: "Hello" });
  await expect.poll(() => stream.messages[0]?.data.type).toBe("student.message");
  await other.close();
});

test("neither a client that leaves nor a HEAD request keeps a subscription", async () => {
  const { student, sessionId, path } = await atWork();
  const subscribers = async () =>
    (await lab.bus.redis.pubsub("NUMSUB", lab.bus.key(`news:${sessionId}`)))[1];
  await student.send("HEAD", path, undefined, { Accept: "text/event-stream" });
  const stream = await student.follow(path);
  await expect.poll(subscribers).toBe(1);
  stream.close();
  await expect.poll(subscribers).toBe(0);
});

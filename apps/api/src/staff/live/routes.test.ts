import {
  adoptExercises,
  createAssignment,
  findSession,
  removeMember,
  savePresence,
  setMember,
} from "@shellyard/db";
import { packExercise, starterFiles } from "@shellyard/exercises/format";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import { afterAll, expect, test } from "vitest";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab } from "../../testing/lab.ts";
import { exerciseFrom } from "../exercises/source.ts";

const lab = await startTestLab();
afterAll(lab.close);

const NOTHING = { command: null, exitCode: null, commandAt: null };

async function startClass() {
  const courseId = await lab.addCourse();
  const staff = await lab.addPerson({ courseId, role: "assistant" });
  const course = `/courses/${courseId}`;
  return {
    courseId,
    course,
    staff,
    rows: async () => (await staff.get(`${course}/class`)).body.items,
    audit: async () => (await staff.get(`${course}/audit?kind=staff`)).body.items.toReversed(),
    /** A student at work, as their worker would report them. */
    async seat(stuckWeight = null) {
      const student = await lab.addPerson({ courseId });
      const { id } = (await student.post("/sessions", { courseId })).body;
      await lab.worker.serveQueue();
      const stuck = { stuckWeight, stuckReason: stuckWeight && `${stuckWeight} errors` };
      const session = await findSession(lab.db, id);
      await savePresence(lab.db, session, { activeAt: new Date(), ...NOTHING, ...stuck });
      const own = `/sessions/${id}`;
      const events = async (type) =>
        (await student.get(`${own}/events`)).body.items.flatMap((event) =>
          event.type === type ? event.data : [],
        );
      return Object.assign(student, { id, own, path: course + own, events });
    },
  };
}

test("the stuck come first, then hands by their wait, then those at work, page after page", async () => {
  const { courseId, course, staff, rows, seat } = await startClass();
  const absent = await lab.addPerson({ courseId });
  const [working, early, late, stuck, worse] = [
    await seat(),
    await seat(),
    await seat(),
    await seat(3),
    await seat(5),
  ];
  await early.put(`${early.own}/hand`);
  await late.put(`${late.own}/hand`);
  await early.put(`${early.own}/hand`, { note: "Pipes" });

  const order = [worse, stuck, early, late, working, absent].map(({ user }) => user.id);
  const all = await rows();
  expect(all.map(({ id }) => id)).toEqual(order);
  expect([all[0].stuck, all[2].hand.note, all[5].session]).toEqual(["5 errors", "Pipes", null]);

  const paged = [];
  for (let cursor = ""; cursor !== null; ) {
    const { body } = await staff.get(`${course}/class?limit=1&cursor=${cursor}`);
    paged.push(...body.items);
    cursor = body.nextCursor;
  }
  expect(paged).toEqual(all);
});

test("a row follows the exercise last used, and passing it ends being stuck", async () => {
  const { courseId, rows, seat } = await startClass();
  const exercises = ["one", "two"];
  const packed = exercises.map((slug) => packExercise(exerciseFrom(slug, starterFiles())));
  await adoptExercises(lab.db, courseId, packed);
  const assignmentId = await createAssignment(lab.db, { courseId, actorId: null }, { exercises });
  const student = await seat();
  const { id } = (await student.post("/sessions", { courseId, assignmentId })).body;
  await lab.worker.serveQueue();
  const report = async (sessionId, activeAt) => {
    const typed = { command: "cat x", exitCode: 1, commandAt: new Date(0) };
    const presence = { activeAt, ...typed, stuckReason: "errors", stuckWeight: 3 };
    await savePresence(lab.db, await findSession(lab.db, sessionId), presence);
  };
  await report(id, new Date());
  await report(student.id, new Date(0));

  await addAttempt(lab.db, id, { score: 0.5 });
  expect((await rows())[0]).toMatchObject({
    exercise: { slug: "one", attempts: 1, score: 0.5, passed: false },
    progress: { passed: 0, of: 2 },
    lastCommand: { command: "cat x", exitCode: 1 },
    stuck: "errors",
  });
  await addAttempt(lab.db, id, { score: 1 });
  expect(await rows()).toMatchObject([{ progress: { passed: 1, of: 2 }, stuck: null }]);
});

test("a student who has gone is not stuck, and one in the queue shows before any worker has them", async () => {
  const { courseId, rows, seat } = await startClass();
  await lab.worker.release((await seat(4)).id, "suspended");
  await (await lab.addPerson({ courseId })).post("/sessions", { courseId });
  expect(await rows()).toMatchObject([
    { session: { state: "queued" }, stuck: null },
    { session: { state: "suspended" }, stuck: null },
  ]);
});

test("a watcher is named to the student while they watch, and nothing of theirs reaches the worker", async () => {
  const { staff, rows, seat } = await startClass();
  const student = await seat();
  const watchers = async () => (await student.get(`${student.own}/attention`)).body.watchers;
  const watch = await staff.attach(`${student.path}/terminal`);
  expect(await watchers()).toEqual([staff.user.name]);
  expect((await rows())[0].watchers).toEqual([staff.user.name]);
  await expect.poll(() => watch.output).toBe("$ ");

  watch.socket.send(Buffer.from("rm notes\r"));
  watch.socket.send(JSON.stringify({ type: "resize", cols: 10, rows: 10 }));
  watch.socket.close();
  await expect.poll(() => lab.worker.heard(student.id, "detach")).toHaveLength(1);
  expect(lab.worker.heard(student.id, "attach")).toMatchObject([{ readOnly: true }]);
  expect(["input", "resize"].flatMap((type) => lab.worker.heard(student.id, type))).toEqual([]);
  await expect.poll(watchers).toEqual([]);
});

test("watching, resetting and messages wake no sandbox", async () => {
  const { staff, seat } = await startClass();
  const student = await seat();
  const watch = await staff.attach(`${student.path}/terminal`);
  await lab.worker.release(student.id, "suspended");
  expect(await watch.closed).toBe(TERMINAL_CLOSED.suspended);

  await expect(staff.attach(`${student.path}/terminal`)).rejects.toEqual({ status: 409 });
  expect((await staff.post(`${student.path}/reset`)).body.error.message).toMatch(/is suspended/);
  expect((await staff.post(`${student.path}/messages`, { text: "Later" })).status).toBe(200);
  expect((await student.get(student.own)).body.state).toBe("suspended");
});

test("a watcher who is made a student loses the terminal", async () => {
  const { courseId, staff, seat } = await startClass();
  const watch = await staff.attach(`${(await seat()).path}/terminal`);
  await setMember(lab.db, courseId, staff.user.id, "student");
  expect(await watch.closed).toBe(TERMINAL_CLOSED.forbidden);
});

test("staff cannot reach another course's session through their own course", async () => {
  const { course, staff } = await startClass();
  const path = course + (await (await startClass()).seat()).own;
  await expect(staff.attach(`${path}/terminal`)).rejects.toEqual({ status: 404 });
  const replies = await Promise.all([
    staff.post(`${path}/messages`, { text: "Hello" }),
    staff.post(`${path}/reset`),
    staff.send("DELETE", `${path}/hand`),
    staff.send("DELETE", path),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

test("a message to the class reaches its open sessions, and says how many", async () => {
  const { courseId, course, staff, seat } = await startClass();
  const [here, away, left, removed] = [await seat(), await seat(), await seat(), await seat()];
  await lab.worker.release(away.id, "suspended");
  await lab.worker.release(left.id, "ended");
  await removeMember(lab.db, courseId, removed.user.id);

  const text = "Five minutes left.";
  expect((await staff.post(`${course}/class/messages`, { text })).body).toEqual({ students: 2 });
  for (const student of [here, away]) {
    expect(await student.events("staff.message")).toEqual([{ from: staff.user.name, text }]);
  }
  expect((await staff.post(`${left.path}/messages`, { text })).status).toBe(409);
});

test("pausing the tutor stops the turns that wait, and refuses new ones until it is resumed", async () => {
  const { course, staff, seat } = await startClass();
  const student = await seat();
  const say = async () => (await student.post(`${student.own}/messages`, { text: "Hi" })).status;
  await say();
  await staff.put(`${course}/class/tutor`, { paused: true });
  expect(await student.events("turn.ended")).toMatchObject([{ outcome: "cancelled" }]);
  expect(await say()).toBe(409);
  await staff.put(`${course}/class/tutor`, { paused: false });
  expect(await say()).toBe(200);
});

test("each staff action is audited once, and the student is told of it", async () => {
  const { course, staff, audit, seat } = await startClass();
  const student = await seat();
  await student.put(`${student.own}/hand`);
  (await staff.attach(`${student.path}/terminal`)).socket.close();
  await staff.post(`${student.path}/messages`, { text: "Try man ls." });
  await staff.post(`${course}/class/messages`, { text: "Break." });
  await staff.post(`${student.path}/reset`);
  for (const _twice of [1, 2]) await staff.send("DELETE", `${student.path}/hand`);
  for (const _twice of [1, 2]) await staff.put(`${course}/class/tutor`, { paused: true });
  for (const _twice of [1, 2]) await staff.send("DELETE", student.path);

  const about = { actor: staff.user.login, student: student.user.login };
  expect(await audit()).toMatchObject([
    { ...about, rule: "watch-terminal" },
    { ...about, rule: "message", reason: "Try man ls." },
    { ...about, student: null, rule: "message", reason: "Break." },
    { ...about, rule: "reset-sandbox" },
    { ...about, rule: "lower-hand" },
    { ...about, student: null, rule: "course-settings" },
    { ...about, rule: "end-session" },
  ]);
  const told = (await student.events("staff.action")).map(({ action }) => action);
  expect(told).toEqual(["watch", "reset", "lower-hand", "pause-tutor", "end"]);
});

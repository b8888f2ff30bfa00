import { removeMember } from "@shellyard/db";
import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../../testing/lab.ts";
import { addRecording } from "../../testing/recording.ts";

const lab = await startTestLab();
afterAll(lab.close);

async function startStory() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const staff = await lab.addPerson({ courseId, role: "assistant" });
  const course = `/courses/${courseId}`;
  const path = `${course}/students/${student.user.login}`;
  const story = async (topic) => (await staff.get(`${path}/story?topic=${topic}`)).body.items;
  return { student, courseId, sessionId, staff, course, path, story };
}

const log = (sessionId, type, data) => lab.worker.log(sessionId, { type, data });
const finish = (sessionId, data) =>
  log(sessionId, "command.finished", { cwd: "/", exitCode: 0, output: "", ...data });
const type = (sessionId, command) => finish(sessionId, { actor: "student", command });

async function everyPage(staff, path) {
  const items = [];
  for (let cursor = ""; cursor !== null; ) {
    const { body } = await staff.get(`${path}limit=2&cursor=${cursor}`);
    items.push(...body.items);
    cursor = body.nextCursor;
  }
  return items;
}

test("the story of the files has each change, who allowed it, and whether it was undone", async () => {
  const { student, courseId, sessionId, story } = await startStory();
  const run = async ({ commandId, command }, paths) => {
    await finish(sessionId, { actor: "tutor", commandId, command, output: "x".repeat(5_000) });
    if (paths) await log(sessionId, "change.recorded", { commandId, command, paths });
  };
  const answer = ({ approvalId }, approve) =>
    student.post(`/sessions/${sessionId}/approvals/${approvalId}`, { approve });

  await run(await lab.worker.decide(sessionId, { command: "ls", decision: "run" }));
  await answer(await lab.worker.askApproval(sessionId, { command: "rm a" }), false);
  await run(await lab.worker.decide(sessionId, { command: "touch b", decision: "run" }), ["b"]);
  const removal = await lab.worker.askApproval(sessionId, { command: "rm c" });
  await type(sessionId, "cat c");
  await answer(removal, true);
  await run(removal, ["c"]);
  await lab.worker.release(sessionId, "ended");
  const later = (await student.post("/sessions", { courseId })).body.id;
  await log(later, "change.undone", { ...removal, paths: ["c"] });

  expect(await story("files")).toMatchObject([
    {
      event: { data: { command: "rm c", decision: "ask" } },
      sequel: { approval: "approved", paths: ["c"], undone: true },
    },
    {
      event: { data: { command: "touch b", decision: "run", rule: "a-rule" } },
      sequel: { approval: null, paths: ["b"], undone: false },
    },
  ]);
  const [, , , declined, looked] = await story("tutor");
  expect(declined.sequel).toMatchObject({ approval: "declined", result: null, paths: [] });
  expect(looked.sequel).toMatchObject({ approval: null, result: { output: "x".repeat(4_000) } });

  await log(later, "change.redone", { ...removal, paths: ["c"] });
  expect((await story("files"))[0].sequel.undone).toBe(false);
});

test("paging loses and repeats nothing across sessions, even of one millisecond", async () => {
  const { student, courseId, sessionId, staff, path } = await startStory();
  await lab.worker.release(sessionId, "ended");
  const later = (await student.post("/sessions", { courseId })).body.id;
  const commands = ["a", "b", "c", "d", "e"];
  for (const [place, command] of commands.entries()) {
    await type(place % 2 ? later : sessionId, command);
    await expect.poll(Date.now, { interval: 1 }).toBeGreaterThan(Date.now());
  }
  const typed = async () =>
    (await everyPage(staff, `${path}/story?topic=typed&`)).map(({ event }) => event.data.command);
  expect(await typed()).toEqual(commands.toReversed());

  await lab.db.execute(`update events set at = now() where course_id = '${courseId}'`);
  expect((await typed()).toSorted()).toEqual(commands);
});

test("a story holds nothing of a classmate's or of another course, and outlasts removal", async () => {
  const { student, courseId, sessionId, story } = await startStory();
  const other = await startStory();
  const classmate = await lab.addPerson({ courseId });
  await type((await classmate.post("/sessions", { courseId })).body.id, "theirs");
  await type(other.sessionId, "elsewhere");
  await type(sessionId, "mine");
  await removeMember(lab.db, courseId, student.user.id);
  expect(await story("typed")).toMatchObject([{ event: { data: { command: "mine" } } }]);
  const foreign = await other.staff.get(`${other.course}/students/${student.user.login}/story`);
  expect(foreign.status).toBe(404);
});

test("recordings are listed newest first, and download whole in their own course alone", async () => {
  const { sessionId, staff, course, path } = await startStory();
  const frames = Array.from({ length: 205 }, (_, second) => [second, "o", `é ${second}`]);
  const ids = [];
  for (const given of [frames, undefined, undefined]) {
    ids.push(await addRecording(lab.db, sessionId, given));
  }
  const listed = await everyPage(staff, `${path}/recordings?`);
  expect(listed.map(({ id }) => id)).toEqual(ids.toReversed());

  const { body, headers } = await staff.get(`${course}/recordings/${ids[0]}/asciicast`);
  const [header, ...lines] = body.toString().trimEnd().split("\n").map(JSON.parse);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(lines).toEqual(frames);
  expect(headers.get("Content-Disposition")).toMatch(/^attachment.*\.cast$/);

  const other = await startStory();
  const foreign = await other.staff.get(`${other.course}/recordings/${ids[0]}/asciicast`);
  expect(foreign.status).toBe(404);
});

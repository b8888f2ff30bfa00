import { changeCourseGuardrails, sessionRules, setMember } from "@shellyard/db";
import { DEFAULT_GUARDRAILS } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function course() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  return {
    student,
    instructor,
    courseId,
    sessionId,
    put: (change) => instructor.put(`/courses/${courseId}/guardrails`, change),
    read: async () => (await instructor.get(`/courses/${courseId}/guardrails`)).body,
    audited: async () =>
      (await instructor.get(`/courses/${courseId}/audit?kind=guardrails`)).body.items,
  };
}

test("changes to different fields all stand, even when made at once", async () => {
  const { put, read } = await course();
  expect(await read()).toEqual(DEFAULT_GUARDRAILS);
  const changes = [{ profile: "ask-first" }, { deny: ["git"] }, { notes: ["Be brief."] }];
  await Promise.all(changes.map(put));
  expect(await read()).toEqual(Object.assign({}, DEFAULT_GUARDRAILS, ...changes));
});

test("a course's change is audited in words, and saving it again is not", async () => {
  const { instructor, put, read, audited } = await course();
  await put({ blockedPaths: ["a"] });
  await put({ profile: "allowlist", blockedPaths: ["b"] });
  expect((await put(await read())).status).toBe(200);
  const reason = 'blockedPaths: added "b", removed "a". profile: "beginner" became "allowlist".';
  expect(await audited()).toMatchObject([
    { actor: instructor.user.login, student: null, reason },
    { reason: 'blockedPaths: added "a".' },
  ]);
});

test("a live session is bound at once by the course's guardrails and the student's", async () => {
  const jobs = [];
  onTestFinished(lab.bus.jobs.consume("stand-in", async (job) => void jobs.push(job)));
  const { student, sessionId, put } = await course();
  await put({ profile: "allowlist", blockedPaths: ["answers"] });
  await student.put("/me/guardrails", { blockedPaths: ["diary"], notes: ["Use French."] });
  await student.put("/me/guardrails", { notes: [] });

  const combined = { profile: "allowlist", blockedPaths: ["answers", "diary"], notes: [] };
  expect((await sessionRules(lab.db, sessionId)).guardrails).toMatchObject(combined);
  expect((await student.get("/me/guardrails")).body.blockedPaths).toEqual(["diary"]);
  expect((await student.get("/me/guardrails/inherited")).body.items).toMatchObject([
    { profile: "allowlist", blockedPaths: ["answers"] },
  ]);
  await expect.poll(() => jobs).toContainEqual({ kind: "attend", sessionId });
});

test.each([{ profile: "sysadmin" }, { allow: ["curl"] }])(
  "a student cannot set %j",
  async (wider) => {
    const student = await lab.addPerson();
    const { status, body } = await student.put("/me/guardrails", { ...wider, notes: ["x"] });
    expect(status).toBe(400);
    expect(body.error.message).toMatch(
      `only tighten the course's, so they cannot set ${Object.keys(wider)}`,
    );
    expect((await student.get("/me/guardrails")).body.notes).toEqual([]);
  },
);

test("a student's change is audited in each of their courses", async () => {
  const [first, second] = [await course(), await course()];
  const { id, login } = first.student.user;
  await setMember(lab.db, second.courseId, id, "student");
  await first.student.put("/me/guardrails", { readOnlyPaths: ["tests"] });
  const row = { student: login, actor: login, reason: 'readOnlyPaths: added "tests".' };
  expect([await first.audited(), await second.audited()]).toMatchObject([[row], [row]]);
});

test.each([
  [{ blockedPath: ["a"] }, "blockedPath"],
  [{ blockedPaths: ["a", " "] }, "Entry 2 of the blocked paths must not be blank"],
  [{ profile: "expert" }, "beginner"],
])("%j is refused with its cause, and changes nothing", async (change, cause) => {
  const { put, read } = await course();
  expect((await put({ notes: ["x"], ...change })).body.error.message).toContain(cause);
  expect(await read()).toEqual(DEFAULT_GUARDRAILS);
});

test("two edits of one list both stand, when each says what it began from", async () => {
  const { student, put, read } = await course();
  const base = { deny: ["rm", "mv"] };
  await put(base);
  await Promise.all([put({ deny: ["mv", "cp"], base }), put({ deny: ["rm", "mv", "ln"], base })]);
  expect((await read()).deny.toSorted()).toEqual(["cp", "ln", "mv"]);

  for (const path of ["a", "b"]) {
    await student.put("/me/guardrails", { blockedPaths: [path], base: { blockedPaths: [] } });
  }
  expect((await student.get("/me/guardrails")).body.blockedPaths).toEqual(["b", "a"]);
});

test("a merge that would make a list too long is a conflict", async () => {
  const { put } = await course();
  await put({ notes: Array.from({ length: 200 }, (_, index) => `Note ${index}`) });
  expect((await put({ notes: ["One more"], base: { notes: [] } })).status).toBe(409);
});

test("an entry that could never match is refused, unless its stored list is only sent back", async () => {
  const { student, instructor, courseId, put, read } = await course();
  expect((await put({ deny: ["rm, mv"] })).body.error.message).toBe(
    '"rm, mv" names several commands. Put each on a line of its own.',
  );
  expect((await student.put("/me/guardrails", { blockedPaths: ["/diary"] })).status).toBe(400);

  const by = { courseId, actorId: instructor.user.id };
  await changeCourseGuardrails(lab.db, by, { deny: ["rm, mv"] });
  expect((await put({ ...(await read()), profile: "ask-first" })).status).toBe(200);
});

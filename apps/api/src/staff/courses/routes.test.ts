import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function course() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const path = `/courses/${courseId}`;
  return {
    instructor,
    path,
    patch: (change) => instructor.send("PATCH", path, change),
    session: async () => (await student.get(`/sessions/${sessionId}`)).body,
  };
}

test("settings change one at a time, reach live sessions, and are audited", async () => {
  const { instructor, path, patch, session } = await course();
  await patch({ tutorMode: "hints", dailyMessages: 20 });
  await patch({});
  const settings = { title: "Unix 101", tutorMode: "hints", dailyMessages: 20, timeZone: "UTC" };
  expect((await patch({ title: " Unix 101 " })).body).toMatchObject(settings);
  expect(await session()).toMatchObject({ tutorMode: "hints", messagesLeft: 20 });
  expect((await instructor.get(`${path}/audit?kind=staff`)).body.items).toMatchObject([
    { actor: instructor.user.login, reason: 'title: "Course" became "Unix 101".' },
    { reason: 'tutorMode: "do" became "hints". dailyMessages: null became 20.' },
  ]);
  await patch({ dailyMessages: null });
  expect((await session()).messagesLeft).toBeNull();
});

test.each(["Europe/Paris", "europe/paris", "Asia/Calcutta", "Europe/Kiev", "US/Eastern"])(
  "the time zone %s can count a day's messages",
  async (timeZone) => {
    const { patch, session } = await course();
    const stored = (await patch({ timeZone, dailyMessages: 5 })).body.timeZone;
    const noonIn = (zone) => new Date("2026-07-01T12:00Z").toLocaleString("en", { timeZone: zone });
    expect(noonIn(stored)).toBe(noonIn(timeZone));
    expect((await session()).messagesLeft).toBe(5);
  },
);

test.each([
  [{ timeZone: "Mars/Olympus" }, "not a time zone"],
  [{ timeZone: "+05:00" }, "not a time zone"],
  [{ title: "  " }, "The title must not be blank"],
  [{ dailyMessages: -1 }, "messages a day must be at least 0"],
  [{ guardrails: {} }, "guardrails"],
])("%j is refused with its cause", async (change, cause) => {
  const { status, body } = await (await course()).patch(change);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
});

test("members are listed by login, and can be paged, searched and picked by role", async () => {
  const courseId = await lab.addCourse();
  const assistant = await lab.addPerson({ courseId, login: "ta", role: "assistant" });
  for (const login of ["c", "a", "b"]) await lab.addPerson({ courseId, login });
  const page = async (query) => (await assistant.get(`/courses/${courseId}/members?${query}`)).body;
  const logins = async (query) => (await page(query)).items.map((member) => member.login);

  expect(await logins("role=student")).toEqual(["a", "b", "c"]);
  expect(await logins(`cursor=${(await page("limit=2")).nextCursor}`)).toEqual(["c", "ta"]);
  const { id, name } = assistant.user;
  expect((await page("q=TA")).items).toEqual([
    {
      id,
      login: "ta",
      name,
      surname: null,
      role: "assistant",
      claimed: false,
      fromLms: false,
      proof: "proven",
    },
  ]);
});

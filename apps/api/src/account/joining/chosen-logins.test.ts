import { findSession, verifyAudit } from "@shellyard/db";
import { readSheet } from "@shellyard/roster";
import { afterAll, expect, test } from "vitest";
import { addClass, followLink, joinAs, newLogin, PASSWORD } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addSampleCourse } from "../../testing/sample-course.ts";

const lab = await startTestLab();
const administrator = await lab.addPerson({ isAdmin: true });
afterAll(() => lab.close());

const OWN = "the real person's password";
const logIn = (login, password) => lab.nobody.post("/auth/login", { login, password });
const list = ({ instructor, path }, text, query = "") =>
  instructor.post(`${path}/roster?${query}`, Buffer.from(text));
const members = async ({ instructor, path }) =>
  (await instructor.get(`${path}/members?role=student`)).body.items;
const records = async (person) => `${(await person.get("/me/records.zip")).body}`;
const accept = async (course, member, password = OWN) => {
  const { body } = await followLink(lab, (await course.link(member)).body.url, { password });
  return Object.assign(Client.bearing(lab.url, body.token), body);
};

/** Someone has joined a course by code, and its roster has then listed their login. */
async function contested() {
  const { courseId, assignmentId, callers } = await addSampleCourse(lab);
  const course = await addClass(lab, courseId);
  const login = newLogin();
  const joiner = await joinAs(lab, course, login);
  const session = (await joiner.post("/sessions", { courseId })).body;
  const report = (await list(course, `Name,Email,Student ID\n"Lee, Ann",${login},0090210`)).body;
  const comment = { student: login, assignmentId, exercise: "assigned", comment: "For Ann alone" };
  await course.instructor.put(`${course.path}/grades`, comment);
  const listed = (await members(course)).find((member) => member.login === login);
  const under = async () => (await members(course)).filter((each) => each.login.startsWith(login));
  return { course, callers, login, joiner, session, report, listed, under };
}

test("a roster gives a chosen login nothing, and the real person their invitation", async () => {
  const { course, login, joiner, report, under } = await contested();
  expect(report.students).toMatchObject([{ standing: "new", setsAside: true }]);
  const sheet = await readSheet((await course.instructor.post(`${course.path}/invitations`)).body);
  const url = sheet.rows.find(({ cells }) => cells[0] === login).cells[2];
  const { token, user } = (await followLink(lab, url, { password: OWN })).body;

  expect(await records(Client.bearing(lab.url, token))).toMatch(/0090210.*For Ann alone/s);
  expect(await records(joiner)).not.toMatch(/0090210|For Ann alone|Ann Lee/);
  expect((await logIn(login, OWN)).body.user.id).toBe(user.id);
  expect((await logIn(login, PASSWORD)).body.user.id).toBe(joiner.user.id);
  expect((await under()).map(({ proof }) => proof)).toEqual(["proven", "set-aside"]);
  const change = { current: PASSWORD, password: PASSWORD };
  expect((await Client.bearing(lab.url, token).put("/me/password", change)).status).toBe(400);
});

test.each([
  ["another course's roster", async (_home, login) => list(await addClass(lab), login)],
  ["adding a student elsewhere", async (_home, login) => (await addClass(lab)).add(login)],
  ["adding an assistant", (home, login) => home.add(login, "assistant")],
  [
    "adding an instructor elsewhere",
    async (_home, login) => (await addClass(lab)).add(login, "instructor"),
  ],
  [
    "adding an administrator",
    (_home, login) => administrator.post("/users", { login, role: "administrator" }),
  ],
])("%s makes a new account, and leaves the joiner a student of one course", async (_what, name) => {
  const [home, login] = [await addClass(lab), newLogin()];
  const joiner = await joinAs(lab, home, login);
  await name(home, login.toUpperCase());
  expect((await joiner.get("/me")).body).toMatchObject({
    user: { isAdmin: false },
    courses: [{ id: home.courseId, role: "student" }],
  });
  expect((await administrator.get(`/users?q=${login}`)).body.items).toMatchObject([
    { login, claimed: false, proof: "proven" },
    { id: joiner.user.id, proof: "set-aside" },
  ]);
});

test("a joiner becomes staff only once confirmed, and a reset link confirms nothing", async () => {
  const course = await addClass(lab);
  const { user } = await joinAs(lab, course, newLogin());
  const member = `${course.path}/members/${user.id}`;
  const promote = () => course.instructor.send("PATCH", member, { role: "assistant" });
  await accept(course, user);
  expect((await promote()).body.error.message).toMatch("Confirm who they are");
  expect(
    (await administrator.send("PATCH", `/users/${user.id}`, { role: "instructor" })).status,
  ).toBe(409);
  await course.instructor.post(`${member}/confirmation`);
  expect((await promote()).body).toMatchObject({ role: "assistant", proof: "proven" });
  expect((await list(await addClass(lab), user.login)).body.students[0].standing).toBe("existing");
});

test.each([
  ["choosing the same password", ({ course, listed }) => accept(course, listed, PASSWORD)],
  [
    "opening the invitation while logged in",
    async ({ course, listed, joiner }) => {
      const token = (await course.link(listed)).body.url.split("#")[1];
      await joiner.post("/auth/link", { token, password: PASSWORD.toUpperCase() });
    },
  ],
  [
    "giving the old password after a look at the lab",
    async ({ course, listed }) => {
      const real = await accept(course, listed);
      await real.post("/sessions", { courseId: course.courseId });
      expect((await real.get("/me")).body.account.hasEarlierAccount).toBe(true);
      expect((await real.post("/me/earlier-account", { password: "a guess" })).status).toBe(400);
      await real.post("/me/earlier-account", { password: PASSWORD });
    },
  ],
  [
    "being confirmed by the instructor",
    ({ course, joiner }) =>
      course.instructor.post(`${course.path}/members/${joiner.user.id}/confirmation`),
  ],
])("an honest joiner becomes one member, with their work, by %s", async (_how, prove) => {
  const sample = await contested();
  const { course, login, joiner, session, listed, under } = sample;
  await prove(sample);
  expect(await under()).toMatchObject([
    { id: joiner.user.id, login, name: "Ann Lee", proof: "proven" },
  ]);
  expect((await findSession(lab.db, session.id)).userId).toBe(joiner.user.id);
  const { instructor, path } = course;
  const held = await instructor.get(`${path}/students/${login}/records.zip`);
  expect(`${held.body}`).toMatch(/0090210.*For Ann alone/s);
  expect(`${held.body}`).toMatch('"surname": "Lee"');
  const { items } = (await instructor.get(`${path}/audit?kind=staff&student=${login}`)).body;
  expect(items.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["member-joined", "grade-changed"]),
  );

  await instructor.post(`${path}/erasures`, { student: login });
  expect(await lab.db.execute(`select from audit where student_id = '${listed.id}'`)).toHaveLength(
    0,
  );
  expect((await verifyAudit(lab.db, course.courseId)).faults).toEqual([]);
});

test("an LMS's row goes to a joiner's login only once it is confirmed", async () => {
  const [course, login] = [await addClass(lab), newLogin()];
  const { user } = await joinAs(lab, course, login);
  const { instructor, path } = course;
  const file = btoa(`Email,Lab\n${login},\n`);
  const preview = async () => (await instructor.post(`${path}/grades/lms/preview`, { file })).body;
  expect(await preview()).toMatchObject({ matched: 0, byName: [{ login }] });
  await instructor.post(`${path}/members/${user.id}/confirmation`);
  expect(await preview()).toMatchObject({ matched: 1, byName: [] });
});

test("accounts that both hold work are not merged", async () => {
  const { course, listed, under } = await contested();
  const real = await accept(course, listed);
  const { id } = (await real.post("/sessions", { courseId: course.courseId })).body;
  await lab.worker.serveQueue();
  await real.post(`/sessions/${id}/messages`, { text: "Hello" });
  const { body } = await real.post("/me/earlier-account", { password: PASSWORD });
  expect([body.error.message, (await under()).length]).toEqual([
    expect.stringMatching("work of its own"),
    2,
  ]);
});

test("an instructor cannot confirm a joiner into, or out of, another course's account", async () => {
  const [home, other, login] = [await addClass(lab), await addClass(lab), newLogin()];
  const joiner = await joinAs(lab, home, login);
  await other.add(login, "assistant");
  await other.add((await joiner.get("/me")).body.user.login);
  for (const { instructor, path } of [home, other]) {
    const { status } = await instructor.post(`${path}/members/${joiner.user.id}/confirmation`);
    expect(status).toBe(403);
  }
  expect((await administrator.post(`/users/${joiner.user.id}/confirmation`)).body.login).toBe(
    login,
  );
  expect((await joiner.get(other.path)).body.role).toBe("assistant");
});

test("a listed student's user name is no way in, before the roster or after", async () => {
  const course = await addClass(lab);
  const [early, late] = [crypto.randomUUID(), crypto.randomUUID()];
  const joiner = await joinAs(lab, course, early);
  const file = `Email,Username\n${newLogin()},${early}\n${newLogin()},${late}`;
  expect((await list(course, file, "removeAbsent=true")).body.absent).toEqual([]);
  expect((await joiner.get("/me")).body.user.login).toMatch(`${early}~`);
  expect((await joinAs(lab, course, late)).error.code).toBe("conflict");
});

test("a student who was removed comes back, with their number, by their user name too", async () => {
  const [course, login, username] = [await addClass(lab), newLogin(), crypto.randomUUID()];
  const { instructor, path } = course;
  await list(course, `Email,Username,Student ID\n${login},${username},0090210`);
  const [{ id }] = await members(course);
  await instructor.send("DELETE", `${path}/members/${id}`);
  expect(await course.add(username)).toMatchObject({ id, login });
  expect(`${(await instructor.get(`${path}/grades/export`)).body}`).toMatch("0090210");
  expect((await instructor.post(`${path}/members`, { login: username })).status).toBe(409);
});

test("logging in to an account that was set aside buys no more guesses at the real one", async () => {
  const [course, login] = [await addClass(lab), newLogin()];
  await joinAs(lab, course, login);
  await accept(course, await course.add(login));
  for (let round = 0; round < 5; round++) {
    await logIn(login, "a guess");
    await logIn(login, PASSWORD);
  }
  expect((await logIn(login, "a guess")).status).toBe(429);
});

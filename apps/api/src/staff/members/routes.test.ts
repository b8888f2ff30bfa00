import { findSession } from "@shellyard/db";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import { readSheet } from "@shellyard/roster";
import { afterAll, expect, test } from "vitest";
import { addClass, followLink, newLogin } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const send = ({ instructor, path }, text, query = "", headers = {}) =>
  instructor.send("POST", `${path}/roster?${query}`, Buffer.from(text), headers);
const students = async ({ instructor, path }) =>
  (await instructor.get(`${path}/members?role=student`)).body.items.map(({ login }) => login);
const staffRows = async ({ instructor, path }) =>
  (await instructor.get(`${path}/audit?kind=staff`)).body.items.map(({ rule }) => rule);

test.each([
  "text/csv",
  "application/json",
  "application/x-www-form-urlencoded",
  "multipart/form-data",
])("a preview reads the bytes when they are sent as %s, and changes nothing", async (type) => {
  const course = await addClass(lab);
  const { body } = await send(course, "Name,Email\nStudent 1,A@example.edu", "dryRun=true", {
    "Content-Type": type,
  });
  expect(body.students).toMatchObject([
    { login: "a@example.edu", name: "Student 1", standing: "new" },
  ]);
  expect([await students(course), await staffRows(course)]).toEqual([[], []]);
});

test("importing twice changes nothing, even at once, and keeps the LMS's identifiers", async () => {
  const course = await addClass(lab);
  const file = `Student,ID,SIS User ID,SIS Login ID\nStudent 1,41,007,Twice1`;
  await Promise.all([send(course, file), send(course, file)]);
  expect((await send(course, file)).body.students[0].standing).toBe("member");
  expect([await students(course), await staffRows(course)]).toEqual([["twice1"], ["roster"]]);
  const kept = await lab.db.execute(
    `select lms_ids from memberships where course_id = '${course.courseId}' and role = 'student'`,
  );
  expect(kept[0].lms_ids).toEqual({ lmsId: "41", studentId: "007", username: "Twice1" });
});

const BRIGHTSPACE = (key) =>
  `OrgDefinedId,Username,Last Name,First Name,Email\n#007,#u${key},de la Cruz,Ana,${key}@example.edu`;
const CANVAS = (key) => `Student,ID,SIS User ID,SIS Login ID\n"de la Cruz, Ana",8841,007,u${key}`;
const exported = async ({ instructor, path }) =>
  (await readSheet((await instructor.get(`${path}/grades/export`)).body)).rows
    .slice(1)
    .map(({ cells }) => cells);

test("one student in two systems' files is one member, also after a removal", async () => {
  const [course, key] = [await addClass(lab), crypto.randomUUID()];
  const login = `${key}@example.edu`;
  await send(course, BRIGHTSPACE(key));
  expect((await send(course, CANVAS(key))).body).toMatchObject({
    students: [{ standing: "member", knownAs: login }],
    absent: [],
  });
  expect((await course.add(`u${key}`)).error.message).toMatch(`already, as ${login}`);
  const file = btoa(CANVAS(key));
  const fill = await course.instructor.post(`${course.path}/grades/lms/preview`, { file });
  expect(fill.body).toMatchObject({ matched: 1, unmatched: [] });

  const [{ id }] = (await course.instructor.get(`${course.path}/members?role=student`)).body.items;
  for (const comeBack of [
    () => course.add(login),
    () => send(course, login),
    () => send(course, CANVAS(key)),
  ]) {
    await course.instructor.send("DELETE", `${course.path}/members/${id}`);
    await comeBack();
    expect(await exported(course)).toEqual([["Ana de la Cruz", login, "007"]]);
  }
});

test("a name is corrected by its own course, one at a time or from a roster", async () => {
  const [course, other] = [await addClass(lab), await addClass(lab)];
  const { id, login } = await course.add();
  await other.add(login);
  const rename = ({ instructor, path }, name) =>
    instructor.send("PATCH", `${path}/members/${id}`, { name });
  expect((await rename(course, "An Lee")).body).toMatchObject({ name: "An Lee", role: "student" });
  expect((await rename(other, "Nobody")).status).toBe(403);

  const file = `Name,Email\nAnn Lee,${login}`;
  await send(other, file, "updateNames=true");
  expect((await send(course, file)).body.students[0].formerName).toBe("An Lee");
  expect((await exported(course))[0][0]).toBe("An Lee");
  await send(course, file, "updateNames=true");
  expect((await exported(course))[0][0]).toBe("Ann Lee");
});

test.each(["members?role=student&", "grades?"])(
  "%s pages through a class by surname",
  async (list) => {
    const course = await addClass(lab);
    const names = [
      "Zoë Åkerlund",
      "de la Cruz, Ana",
      "Al Dunn, Jr.",
      "Ann Lee",
      "Bo Lee",
      "Ida Ørn",
      "Abe Zorn",
    ];
    await send(
      course,
      ["Name,Email", ...names.map((name) => `"${name}",${newLogin()}`)].join("\n"),
    );
    const shown = [];
    for (let cursor = ""; cursor !== null; ) {
      const { body } = await course.instructor.get(
        `${course.path}/${list}sort=surname&limit=2&cursor=${cursor}`,
      );
      shown.push(...body.items.map(({ name }) => name));
      cursor = body.nextCursor;
    }
    expect(shown).toEqual(names.with(1, "Ana de la Cruz"));
  },
);

test("a roster that lists the instructor leaves them the instructor", async () => {
  const course = await addClass(lab);
  await send(course, `Login\n${course.instructor.user.login}`);
  expect((await course.instructor.get(course.path)).body.role).toBe("instructor");
});

test("a bad row or a misspelt flag imports nobody, unless the row may be left out", async () => {
  const course = await addClass(lab);
  const login = newLogin();
  const file = `Email\n${login}\nbroken@`;
  expect((await send(course, file)).body.error.message).toMatch("line 3");
  expect((await send(course, login, "dryrun=true")).status).toBe(400);
  expect((await send(course, file, "skipBadRows=true&removeAbsent=true")).status).toBe(400);
  expect(await students(course)).toEqual([]);
  await send(course, file, "skipBadRows=true");
  expect(await students(course)).toEqual([login]);
});

test("students who are not in the file are named, and removed only on request", async () => {
  const course = await addClass(lab);
  const [stays, leaves] = [await course.add(), await course.add()];
  expect((await send(course, stays.login)).body.absent).toMatchObject([{ login: leaves.login }]);
  await send(course, stays.login, "removeAbsent=true&dryRun=true");
  expect(await students(course)).toHaveLength(2);
  await send(course, stays.login, "removeAbsent=true");
  expect(await students(course)).toEqual([stays.login]);
});

test("the largest roster is imported and invited whole", async () => {
  const course = await addClass(lab);
  const file = Array.from({ length: 9_999 }, (_, n) => `many${n}@example.edu`).join("\n");
  expect((await send(course, file)).status).toBe(200);
  const { body } = await course.instructor.post(`${course.path}/invitations`);
  expect(`${body}`.match(/\/welcome#/g)).toHaveLength(9_999);
  expect((await send(course, newLogin())).body.error.message).toMatch("at most 10,000");
});

test("the sheet of invitations holds no formula, and a later one keeps the first alive", async () => {
  const course = await addClass(lab);
  const login = newLogin();
  await send(course, `Name,Email\n=1+1,${login}`);
  const invite = async () =>
    (await readSheet((await course.instructor.post(`${course.path}/invitations`)).body)).rows.slice(
      1,
    );
  const [{ cells }] = await invite();
  expect(cells.slice(0, 2)).toEqual([login, "'=1+1"]);
  expect(await invite()).toHaveLength(1);
  expect((await followLink(lab, cells[2])).body.user.login).toBe(login);
  expect(await invite()).toEqual([]);
});

test("removal closes connections on every API process, and ends the sandbox", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const other = await lab.addApi();
  const terminal = await student.attach(`/sessions/${sessionId}/terminal`);
  const stream = await Client.bearing(other.url, student.token).follow(
    `/sessions/${sessionId}/events`,
  );
  await instructor.send("DELETE", `/courses/${courseId}/members/${student.user.id}`);
  expect(await terminal.closed).toBe(TERMINAL_CLOSED.forbidden);
  await stream.ended;
  await other.close();
  const { state, stopAs } = await findSession(lab.db, sessionId);
  expect(stopAs ?? state).toBe("ended");
  expect((await student.post("/sessions", { courseId })).status).toBe(404);
});

test("a course keeps its last instructor", async () => {
  const course = await addClass(lab);
  const self = `${course.path}/members/${course.instructor.user.id}`;
  expect((await course.instructor.send("DELETE", self)).status).toBe(409);
  expect((await course.instructor.send("PATCH", self, { role: "student" })).status).toBe(409);
  await course.add(newLogin(), "instructor");
  expect((await course.instructor.send("PATCH", self, { role: "assistant" })).body.role).toBe(
    "assistant",
  );
  expect(await staffRows(course)).toEqual(["member-role", "member-added"]);
});

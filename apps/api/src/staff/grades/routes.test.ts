import { afterAll, beforeAll, expect, test } from "vitest";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
let classes = 0;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

/** Two students and one assignment of two exercises. The first has earned half of the first. */
async function gradedClass() {
  const courseId = await lab.addCourse();
  const course = `/courses/${courseId}`;
  const staff = await lab.addPerson({ courseId, role: "instructor" });
  const first = await lab.addPerson({ courseId, login: `a${++classes}` });
  const second = await lab.addPerson({ courseId, login: `b${classes}` });
  const assign = async (terms) =>
    (
      await staff.post(`${course}/assignments`, {
        exercises: ["where-am-i", "look-around"],
        ...terms,
      })
    ).body.id;
  const assignmentId = await assign({ title: "=Week 1" });
  const { body } = await first.post("/sessions", { courseId, assignmentId });
  await addAttempt(lab.db, body.id, { score: 0.5 });
  const subject = { student: first.user.login, assignmentId, exercise: "where-am-i" };
  const change = (fields) => staff.put(`${course}/grades`, { ...subject, ...fields });
  const grid = async (query = "") => (await staff.get(`${course}/grades${query}`)).body;
  const audit = async () => (await staff.get(`${course}/audit?kind=staff`)).body.items;
  return { course, staff, first, second, assignmentId, assign, change, grid, audit, session: body };
}

test("the grid has a row for each student, by page and by search, and no drafts", async () => {
  const { grid, assign, second } = await gradedClass();
  await assign({ opensAt: null });
  const page = await grid("?limit=1");
  expect(page.assignments.map(({ title }) => title)).toEqual(["=Week 1"]);
  expect(page.items).toMatchObject([
    { assignments: [{ mark: 0.25, exercises: [{ mark: 0.5, attempts: 1 }, { mark: null }] }] },
  ]);
  const rest = {
    items: [{ login: second.user.login, assignments: [{ mark: null }] }],
    nextCursor: null,
  };
  expect(await grid(`?cursor=${page.nextCursor}`)).toMatchObject(rest);
  expect(await grid("?q=B")).toMatchObject(rest);
});

test("an override of 0 stands over later attempts until it is removed, and all is audited", async () => {
  const { change, grid, audit, session, staff, first } = await gradedClass();
  const grade = async () => (await grid()).items[0].assignments[0].exercises[0];
  await change({ override: 0, comment: "See me." });
  await addAttempt(lab.db, session.id, { score: 1 });
  expect(await grade()).toMatchObject({ mark: 0, earned: 1, override: 0 });

  await change({ override: null });
  await change({ override: null });
  expect(await grade()).toMatchObject({ mark: 1, override: null, comment: "See me." });
  const rows = (await audit()).filter(({ rule }) => rule === "grade-changed");
  expect(rows.map(({ reason }) => reason)).toEqual([
    '"=Week 1", where-am-i: The mark went from 0% back to the earned 100%.',
    '"=Week 1", where-am-i: The mark went from 50% by override to 0%. The comment is now "See me.".',
  ]);
  expect(rows[0]).toMatchObject({ student: first.user.login, actor: staff.user.login });
});

test("a student sees their own override and comment, and no assignment that has yet to open", async () => {
  const { course, change, assign, first, second, assignmentId } = await gradedClass();
  await assign({ opensAt: "2999-01-01T00:00" });
  await change({ override: 0.9, comment: "Nearly." });
  expect((await first.get(`${course}/grades/mine`)).body).toMatchObject({
    assignments: [{ id: assignmentId }],
    items: [{ assignments: [{ exercises: [{ mark: 0.9, comment: "Nearly." }, {}] }] }],
  });
  expect((await first.get(`${course}/assignments/${assignmentId}`)).body.exercises[0].mark).toBe(
    0.9,
  );
  expect(JSON.stringify((await second.get(`${course}/grades/mine`)).body)).not.toContain("Nearly");
});

test("a change for another course's student or assignment, or out of range, is refused", async () => {
  const [{ change }, other] = [await gradedClass(), await gradedClass()];
  const replies = await Promise.all([
    change({ override: 1, student: other.first.user.login }),
    change({ override: 1, assignmentId: other.assignmentId }),
    change({ override: 1, exercise: "not-assigned" }),
    change({ override: 85 }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 400]);
});

test("both exports hold the overrides, defuse formulas and are audited", async () => {
  const { course, staff, first, second, change, audit, assignmentId } = await gradedClass();
  await change({ exercise: "look-around", override: 1 / 3 });
  const [header, ...rows] = String((await staff.get(`${course}/grades/export`)).body).split("\r\n");
  expect(header).toMatch(/^\ufeffName,Login,Student ID,'=Week 1 \(%\),'=Week 1: /);
  expect(rows).toEqual([
    `Student,${first.user.login},,41.67,50,33.33,`,
    `Student,${second.user.login},,,,,`,
    "",
  ]);

  const plan = {
    file: btoa(`Username,Old\n${first.user.login},1\n`),
    fills: [
      { assignmentId, column: null, points: 12 },
      { assignmentId, exercise: "look-around", column: 1, points: 6 },
    ],
  };
  expect((await staff.post(`${course}/grades/lms/preview`, plan)).body.changes).toMatchObject([
    { line: 2, column: "Old", from: "1", to: "2" },
    { line: 2, column: "=Week 1", from: "", to: "5" },
  ]);
  const { body } = await staff.post(`${course}/grades/lms`, plan);
  expect(String(body)).toBe(`Username,Old,'=Week 1\n${first.user.login},2,5\n`);
  expect((await audit()).filter(({ rule }) => rule === "grades-exported")).toHaveLength(2);
});

import { listOpenings } from "@shellyard/db";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { assign } from "../../testing/assigned.ts";
import { addClass, joinAs, newLogin } from "../../testing/class.ts";
import { handIn } from "../../testing/handed-in.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const MINUTE_MS = 60_000;
const start = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
const hoursOn = (hours) => new Date(start + hours * 60 * MINUTE_MS).toISOString();

/** A student in section A, an empty section B, and an assignment that opened four days ago. */
async function sectioned(terms = {}) {
  const made = await assign(lab, { opensAt: hoursOn(-96), ...terms });
  const { instructor, student, course, path } = made;
  const add = async (name) => (await instructor.post(`${course}/sections`, { name })).body.id;
  const [a, b] = [await add("A"), await add("B")];
  const move = (join, leave = [], { who = student, query = "" } = {}) =>
    instructor.post(`${course}/sections/moves${query}`, {
      moves: [{ login: who.user.login, join, leave }],
    });
  await move([a]);
  return {
    ...made,
    a,
    b,
    move,
    date: (...sectionTimes) => made.change({ sectionTimes }),
    own: async () => (await student.get(path)).body,
    mark: async () => (await student.get(path)).body.exercises[0].mark,
    work: async (who = student) =>
      handIn(lab.db, (await made.open({}, who)).body.id, { files: { a: "a" } }),
    async collectedAt() {
      const [row] =
        await lab.db.execute(`select at from collections join workspaces on id = workspace_id
        where assignment_id = '${made.assignmentId}'`);
      return Math.floor(new Date(row.at).getTime() / MINUTE_MS) * MINUTE_MS;
    },
  };
}

describe("a section's times", () => {
  test("decide who sees an assignment, and leave staff and drafts as they are", async () => {
    const { a, course, path, student, instructor, open, date, move, change, own } =
      await sectioned();
    await move([a], [], { who: instructor });
    await date({ sectionId: a, opensAt: hoursOn(1) });
    expect([(await student.get(path)).status, (await open()).status]).toEqual([404, 404]);
    expect((await student.get(`${course}/grades/mine`)).body.assignments).toEqual([]);
    expect((await instructor.get(path)).body).toMatchObject({
      opensAt: hoursOn(-96),
      sectionTimes: [{ sectionId: a, opensAt: hoursOn(1), dueAt: null }],
    });
    await change({ opensAt: hoursOn(5), sectionTimes: [{ sectionId: a, opensAt: hoursOn(-1) }] });
    expect(await own()).toMatchObject({ opensAt: hoursOn(-1), sectionTimes: [] });
    await change({ opensAt: null });
    expect((await student.get(path)).status).toBe(404);
  });

  test("hold for the late rule, the preview and extensions, also if earlier than the class's", async () => {
    const { a, path, student, instructor, date, work, mark, own } = await sectioned({
      dueAt: hoursOn(48),
      latePercent: 10,
    });
    await work();
    const early = { sectionId: a, dueAt: hoursOn(-2) };
    const preview = await instructor.post(`${path}/preview`, { sectionTimes: [early] });
    expect([preview.body.totals, await mark()]).toMatchObject([[{ before: 1, after: 0.9 }], 1]);
    await date(early);
    expect(await own()).toMatchObject({
      dueAt: hoursOn(-2),
      extended: false,
      exercises: [{ mark: 0.9 }],
    });
    const extend = (hours) =>
      instructor.post(`${path}/extensions`, { student: student.user.login, dueAt: hoursOn(hours) });
    expect((await extend(-3)).body.error.message).toContain("their section's own due time");
    await extend(3);
    expect(await own()).toMatchObject({
      dueAt: hoursOn(3),
      extended: true,
      exercises: [{ mark: 1 }],
    });
  });

  test("give a student of several the most time, and move the collection", async () => {
    const { a, b, date, move, open, own, collectedAt } = await sectioned({ dueAt: hoursOn(48) });
    await open();
    await date({ sectionId: a, dueAt: hoursOn(2) });
    await move([b]);
    expect(await collectedAt()).toBe(Date.parse(hoursOn(2)));
    await date({ sectionId: a, dueAt: hoursOn(2) }, { sectionId: b, opensAt: hoursOn(9) });
    expect(await own()).toMatchObject({ opensAt: hoursOn(-96), dueAt: hoursOn(48) });
    await move([], [b]);
    expect(await collectedAt()).toBe(Date.parse(hoursOn(2)));
  });

  test("are refused if due before they open, whichever side changes", async () => {
    const { a, date, change } = await sectioned();
    const refused = {
      status: 400,
      body: { error: { message: expect.stringContaining('section "A"') } },
    };
    expect(await date({ sectionId: a, dueAt: hoursOn(-100) })).toMatchObject(refused);
    await date({ sectionId: a, opensAt: hoursOn(5) });
    expect(await change({ dueAt: hoursOn(4) })).toMatchObject(refused);
    expect((await date({ sectionId: (await sectioned()).a, dueAt: hoursOn(1) })).status).toBe(404);
  });

  test("warm sandboxes for the section that is about to open", async () => {
    const { a, courseId, date } = await sectioned({ opensAt: hoursOn(9) });
    await lab.addPerson({ courseId });
    await date({ sectionId: a, opensAt: hoursOn(0.25) });
    const openings = await listOpenings(lab.db, { from: 0, to: 20 });
    expect(openings).toMatchObject([{ students: { length: 1 } }]);
  });

  test("go with a copy of the course, and shift with its drafts", async () => {
    const { a, course, instructor, date } = await sectioned();
    await date({ sectionId: a, dueAt: hoursOn(-2) });
    const copy = `/courses/${(await instructor.post(`${course}/copy`, { title: "Next" })).body.id}`;
    const [section] = (await instructor.get(`${copy}/sections`)).body.items;
    expect(section).toMatchObject({ name: "A", students: [] });
    const read = async () => (await instructor.get(`${copy}/assignments`)).body.items[0];
    const assignmentIds = [(await read()).id];
    const published = await instructor.post(`${copy}/assignments/publish`, { assignmentIds });
    expect(published.body.error.message).toContain('past its due time for the section "A"');
    await instructor.post(`${copy}/assignments/shift`, { assignmentIds, days: 7 });
    expect((await read()).sectionTimes).toEqual([
      { sectionId: section.id, opensAt: null, dueAt: hoursOn(7 * 24 - 2) },
    ]);
  });
});

describe("a move", () => {
  test("says whose marks change, beforehand and in the audit, and so does a deletion", async () => {
    const { a, b, course, student, instructor, date, move, work, mark } = await sectioned({
      latePercent: 25,
    });
    await work();
    await date({ sectionId: b, dueAt: hoursOn(-2) });
    const falls = {
      moved: [{ joined: ["B"], left: ["A"] }],
      marks: [{ student: student.user.login, before: 1, after: 0.75 }],
    };
    expect([(await move([b], [a], { query: "?dryRun=true" })).body, await mark()]).toMatchObject([
      falls,
      1,
    ]);
    expect([(await move([b], [a])).body, await mark()]).toMatchObject([falls, 0.75]);
    const [row] = (await instructor.get(`${course}/audit?kind=staff`)).body.items;
    expect(row).toMatchObject({
      student: student.user.login,
      reason: expect.stringContaining("from 100% to 75%"),
    });
    const deleted = await instructor.send("DELETE", `${course}/sections/${b}`);
    expect([deleted.body.marks, await mark()]).toMatchObject([[{ before: 0.75, after: 1 }], 1]);
  });

  test("never cuts a running exam short, nor opens one that is over", async () => {
    const terms = { exam: true, opensAt: hoursOn(24), dueAt: hoursOn(26) };
    const { a, b, assignmentId, student, date, move, open, own } = await sectioned(terms);
    const morning = { sectionId: a, opensAt: hoursOn(-3), dueAt: hoursOn(1) };
    const afternoon = { sectionId: b, opensAt: hoursOn(-1), dueAt: hoursOn(4) };
    await date(morning, afternoon);
    await open();
    expect((await student.get("/history")).body.error.code).toBe("exam_running");
    expect((await move([], [a])).body.error.message).toContain("would cut their time short");
    await lab.db.execute(
      `update sittings set started_at = '${hoursOn(-3)}' where assignment_id = '${assignmentId}'`,
    );
    await date({ ...morning, dueAt: hoursOn(-2) }, afternoon);
    expect((await move([b], [a])).status).toBe(200);
    expect((await own()).sitting.state).toBe("over");
  });

  test("decides who is given time back with a section", async () => {
    const { a, b, path, instructor, move, open } = await sectioned({ minutes: 30 });
    const give = async (id) =>
      (await instructor.post(`${path}/time-back?sectionId=${id}`, { minutes: 5 })).body.students;
    await open();
    await move([b], [a]);
    expect([await give(a), await give(b)]).toEqual([0, 1]);
  });

  test("is refused whole for a stranger or another course's section, as is a name in use", async () => {
    const { a, b, course, student, instructor, move } = await sectioned();
    const moves = [student.user.login, "nobody"].map((login) => ({ login, leave: [a] }));
    expect((await instructor.post(`${course}/sections/moves`, { moves })).status).toBe(404);
    expect((await move([(await sectioned()).a], [a])).status).toBe(404);
    expect(
      (await instructor.send("PATCH", `${course}/sections/${b}`, { name: " a " })).status,
    ).toBe(409);
    expect((await instructor.get(`${course}/sections`)).body.items).toMatchObject([
      { students: [student.user.login] },
      { name: "B" },
    ]);
  });
});

test("every staff list narrows to a section", async () => {
  const { a, b, courseId, course, path, assignmentId, student, instructor, move, open, work } =
    await sectioned({ dueAt: hoursOn(5) });
  const other = await lab.addPerson({ courseId });
  await move([b], [], { who: other });
  const attempts = [];
  for (const who of [student, other]) {
    attempts.push(await work(who));
    await instructor.post(`${path}/extensions`, { student: who.user.login, dueAt: hoursOn(9) });
    await lab.worker.serveQueue();
    const data = {
      commandId: "1",
      actor: "student",
      command: "cat x",
      cwd: "/",
      exitCode: 1,
      output: "cat: x: No such file or directory",
      durationMs: 1,
    };
    await lab.worker.log((await open({}, who)).body.id, { type: "command.finished", data });
  }
  const exercise = `${path}/exercises/where-am-i`;
  const lists = [
    ...[
      "members?",
      "grades?",
      "grades/export?",
      "class?",
      "history?",
      "audit?kind=staff&",
      "audit/export?kind=all&",
    ].map((list) => `${course}/${list}`),
    ...["attempts?", "extensions?", "sittings?", "work.zip?"].map((list) => `${path}/${list}`),
    `${exercise}/queue?`,
  ];
  const textOf = ({ body }) =>
    body instanceof Uint8Array ? Buffer.from(body).toString() : JSON.stringify(body);
  for (const list of lists) {
    const text = textOf(await instructor.get(`${list}sectionId=${a}`));
    const has = [student, other].map(({ user }) => text.includes(user.login));
    expect([list, has]).toEqual([list, [true, false]]);
  }
  expect((await instructor.get(`${course}/marking?sectionId=${a}`)).body.items).toMatchObject([
    { handedIn: 1 },
  ]);
  expect((await instructor.post(`${exercise}/queue/next?sectionId=${b}`, {})).body.attemptId).toBe(
    attempts[1],
  );
  expect(
    (await instructor.post(`${exercise}/queue/next?sectionId=${b}`, { after: attempts[1] })).body
      .attemptId,
  ).toBe(null);

  const insight = async (query = "") => (await instructor.get(`${course}/insight${query}`)).body;
  expect(await insight(`?sectionId=${a}`)).toMatchObject({
    students: 1,
    exercises: [{ solved: 1 }],
    errors: [{ times: 1 }],
  });
  const file = btoa(`Email address,Lab\n${student.user.login},\n${other.user.login},\n`);
  const fill = { file, fills: [{ assignmentId, column: 1, points: 10 }], zeroForMissing: true };
  const preview = await instructor.post(`${course}/grades/lms/preview?sectionId=${a}`, fill);
  expect(preview.body.changes).toMatchObject([{ line: 2, to: "10" }]);

  await move([a], [], { who: other });
  expect(await insight(`?sectionId=${a}`)).toEqual(await insight());
  expect(
    (await instructor.get(`${course}/members?sectionId=${(await sectioned()).a}`)).status,
  ).toBe(404);
});

describe("with a roster", () => {
  async function rostered() {
    const made = await addClass(lab);
    const { instructor, path } = made;
    const list = async () => (await instructor.get(`${path}/sections`)).body.items;
    return {
      ...made,
      list,
      send: async (rows, query = "") =>
        (await instructor.post(`${path}/roster${query}`, Buffer.from(`Email,Groups\n${rows}`)))
          .body,
      places: async () =>
        Object.fromEntries((await list()).map(({ name, students }) => [name, students])),
    };
  }

  test("sections follow it through a renaming, and those made by hand stay", async () => {
    const { instructor, path, send, list, places } = await rostered();
    const [ada, bob] = [newLogin(), newLogin()];
    await send(`${ada},"Lab A, Late"\n${bob},lab  a`);
    await instructor.send("PATCH", `${path}/sections/${(await list())[0].id}`, { name: "Monday" });
    const { id } = (await instructor.post(`${path}/sections`, { name: "Resit" })).body;
    await instructor.post(`${path}/sections/moves`, { moves: [{ login: ada, join: [id] }] });
    const before = await places();

    const next = `${ada},Lab B\n${bob},Lab A`;
    const sections = { added: ["Lab B"], moved: [{ login: ada, joined: ["Lab B"] }] };
    expect(await send(next, "?dryRun=true")).toMatchObject({ sections });
    await send(next, "?skipSections=true");
    await send(`${ada},\n${bob},`);
    expect(await places()).toEqual(before);
    expect(await send(next)).toMatchObject({ sections });
    expect(await places()).toEqual({ "Lab B": [ada], Late: [], Monday: [bob], Resit: [ada] });
  });

  test("a student's sections outlast a merge and a removal, are exported, and are erased", async () => {
    const course = await rostered();
    const { instructor, path, send, places, add } = course;
    const login = newLogin();
    const joiner = await joinAs(lab, course, login);
    const { id } = (await instructor.post(`${path}/sections`, { name: "Resit" })).body;
    await instructor.post(`${path}/sections/moves`, {
      moves: [{ login: joiner.user.login, join: [id] }],
    });
    await send(`${login},Lab A`);
    await instructor.post(`${path}/members/${joiner.user.id}/confirmation`);
    await instructor.send("DELETE", `${path}/members/${joiner.user.id}`);
    expect(await places()).toEqual({ "Lab A": [], Resit: [] });
    await add(login);
    expect(await places()).toEqual({ "Lab A": [login], Resit: [login] });

    const zip = unzipSync((await instructor.get(`${path}/students/${login}/records.zip`)).body);
    const enrolment = Object.values(zip)
      .map((bytes) => Buffer.from(bytes).toString())
      .find((text) => text.includes('"sections"'));
    expect(enrolment).toContain("Resit");
    await lab.db.execute(`update users set is_instructor = true where id = '${joiner.user.id}'`);
    expect((await instructor.post(`${path}/erasures`, { student: login })).status).toBe(200);
    await add(login);
    expect(await places()).toEqual({ "Lab A": [], Resit: [] });
  });
});

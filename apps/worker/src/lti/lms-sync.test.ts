import {
  claimCollection,
  claimScores,
  compareMarks,
  dumpDatabase,
  finishCollection,
  loadDatabase,
  requireVariant,
  resumeMarks,
} from "@shellyard/db";
import { createEmptyDatabase } from "@shellyard/testing/database";
import { HABITS } from "@shellyard/testing/lms/habits";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { newLogin, PASSWORD } from "../../../api/src/testing/class.ts";
import { addAttempt } from "../../../api/src/testing/coursework.ts";
import { startTestLab } from "../../../api/src/testing/lab.ts";
import { addLinkedClass, addLms, LMS_SETTINGS, LmsVisitor } from "../../../api/src/testing/lms.ts";
import { LmsSync } from "./lms-sync.ts";

const lab = await startTestLab({ settings: LMS_SETTINGS });
const administrator = await lab.addPerson({ isAdmin: true });
const systems = {};
for (const [name, habits] of Object.entries(HABITS)) {
  systems[name] = await addLms(administrator, habits);
}
const newSync = () =>
  new LmsSync(lab.db, LMS_SETTINGS.SHELLYARD_SECRET, new AbortController().signal);
const sync = newSync();
afterEach(async () => {
  for (const lms of Object.values(systems)) lms.intercept = undefined;
  await lab.db.execute("delete from lti_contexts");
});
afterAll(async () => {
  for (const lms of Object.values(systems)) lms.close();
  await lab.close();
});

/** Lets the waits between tries pass. */
const later = () => lab.db.execute("update lti_scores set due_at = now() where due_at is not null");
const isScore = (url) => url.pathname.endsWith("/scores");

async function linkedClass(lms = systems.Canvas, size = 1) {
  const linked = await addLinkedClass(lab, lms);
  const { course, staff, courseId, assignmentId, link } = linked;
  const ask = async (method, path, body) =>
    (await staff.send(method, `/courses/${courseId}${path}`, body)).body;
  const students = Array.from({ length: size }, () => course.enrol("student"));
  const read = async () => {
    await ask("POST", "/lms/roster");
    await sync.readCourses();
    return (await ask("GET", "/lms/links")).items[0];
  };
  await read();
  return {
    ...linked,
    lms,
    students,
    student: students[0],
    ask,
    read,
    roles: async () =>
      Object.fromEntries((await ask("GET", "/members")).items.map((m) => [m.login, m.role])),
    outbox: async (query = "") => (await ask("GET", `/lms/scores${query}`)).items,
    change: (terms) => ask("PATCH", `/assignments/${assignmentId}`, terms),
    override: (override, { email } = students[0]) =>
      ask("PUT", "/grades", { student: email, assignmentId, exercise: "where-am-i", override }),
    async check(score, seconds = 0) {
      const browser = new LmsVisitor(lab);
      await browser.open(lms, { course, link, person: students[0] });
      const { body } = await browser.send("POST", "/sessions", { courseId, assignmentId });
      await addAttempt(lab.db, body.id, { score, seconds });
    },
    async inLms() {
      await sync.sendMarks();
      return link.scores.get(students[0].subject);
    },
  };
}

describe.each(Object.keys(HABITS))("with %s", (name) => {
  test("the roster is followed page by page, with its roles and drops", async () => {
    systems[name].pageSize = 2;
    onTestFinished(() => {
      systems[name].pageSize = 50;
    });
    const { course, teacher, students, read, roles } = await linkedClass(systems[name], 3);
    const [leaves, rises, stays] = students;
    course.enrol("observer");
    leaves.hasDropped = true;
    rises.role = "assistant";
    expect(await read()).toMatchObject({ members: 3, lineItems: 1, readError: null });
    const staying = { [teacher.email]: "instructor", [rises.email]: "assistant" };
    expect(await roles()).toEqual({ ...staying, [stays.email]: "student" });
    leaves.hasDropped = false;
    await read();
    expect((await roles())[leaves.email]).toBe("student");
  });

  test("each new mark arrives unrounded, with the time of the work", async () => {
    const { check, override, inLms, outbox } = await linkedClass(systems[name]);
    expect(await inLms()).toBeUndefined();
    await check(1 / 12, -600);
    const first = await inLms();
    expect(first.scoreGiven / first.scoreMaximum).toBeCloseTo(1 / 12, 12);
    const { submittedAt } = first.submission;
    expect(Date.parse(first.timestamp) - Date.parse(submittedAt)).toBeGreaterThanOrEqual(600_000);
    expect(first["https://canvas.instructure.com/lti/submission"].submitted_at).toBe(submittedAt);
    await override(0.5);
    expect(await inLms()).toMatchObject({ scoreGiven: 50, submission: { submittedAt } });
    expect(await outbox()).toMatchObject([{ assignment: "Week 1", mark: 0.5, state: "sent" }]);
  });
});

describe("a roster", () => {
  const secondPage = (answer) => async (url) =>
    url.searchParams.has("from") ? answer() : undefined;
  test.each([
    ["is empty", async (url) => url.pathname.endsWith("members") && Response.json({ members: [] })],
    ["has an empty page", secondPage(() => Response.json({ members: [] }))],
    ["has a page that fails", secondPage(() => new Response("", { status: 500 }))],
    ["has a page that is a login form", secondPage(() => new Response("<html>"))],
    ["has a page that redirects", secondPage(() => Response.redirect(`${lab.url}/healthz`))],
    ["has a page that is too large", secondPage(() => new Response(" ".repeat(17 * 2 ** 20)))],
  ])("that %s drops nobody, and staff are told", async (_what, intercept) => {
    const { lms, read, roles } = await linkedClass(systems.Canvas, 3);
    const before = await roles();
    Object.assign(lms, { intercept, pageSize: 2 });
    const { readError } = await read();
    lms.pageSize = 50;
    expect([await roles(), readError]).toEqual([before, expect.any(String)]);
  });

  test("is not followed to another site, where the token would go", async () => {
    const { lms, read } = await linkedClass();
    const asked = [];
    systems.Moodle.intercept = async (url) => void asked.push(url);
    const headers = { Link: `<${systems.Moodle.url}/more>; rel="next"` };
    lms.intercept = async (url) =>
      url.pathname.endsWith("members") && Response.json({ members: [] }, { headers });
    expect((await read()).readError).toMatch("not one of its registered sites");
    expect(asked).toEqual([]);
  });

  test("leaves alone the last instructor, those added here, and accounts with an address", async () => {
    const { course, teacher, courseId, read, roles } = await linkedClass();
    const { user: guest } = await lab.addPerson({ courseId });
    const { user } = await lab.addPerson({ login: newLogin(), password: PASSWORD });
    course.enrol("student", { email: user.login });
    teacher.hasDropped = true;
    expect((await read()).waiting).toBe(1);
    expect(Object.keys(await roles())).toHaveLength(3);
    expect(await roles()).toMatchObject({
      [teacher.email]: "instructor",
      [guest.login]: "student",
    });
  });
});

describe("a mark", () => {
  test("waits for its release, even if it was in the outbox before", async () => {
    const { lms, check, change, inLms, outbox } = await linkedClass();
    lms.intercept = async (url) => isScore(url) && new Response("", { status: 503 });
    await check(0.25);
    await inLms();
    lms.intercept = undefined;
    await change({ resultsHeld: true });
    await check(0.75);
    await later();
    expect([await inLms(), await outbox()]).toMatchObject([undefined, [{ state: "held" }]]);
    await change({ resultsHeld: false });
    expect((await inLms()).scoreGiven).toBe(75);
  });

  test("of a pool counts only the drawn exercises, and is not sent while results are held", async () => {
    const { check, change, inLms, outbox } = await linkedClass();
    await change({ exercises: ["where-am-i", "lost-property"], draw: 1, resultsHeld: true });
    await check(0.5);
    expect([await inLms(), await outbox()]).toEqual([undefined, []]);
    await change({ resultsHeld: false });
    expect(await inLms()).toMatchObject({ scoreGiven: 50, scoreMaximum: 100 });
  });

  test("goes by the times of the student's section", async () => {
    const { ask, student, check, change, inLms } = await linkedClass();
    const { id: sectionId } = await ask("POST", "/sections", { name: "Early" });
    const move = (way) =>
      ask("POST", "/sections/moves", { moves: [{ login: student.email, [way]: [sectionId] }] });
    const hoursOn = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
    await move("join");
    const sectionTimes = [{ sectionId, opensAt: hoursOn(-9), dueAt: hoursOn(-2) }];
    await change({ opensAt: hoursOn(9), latePercent: 20, sectionTimes });
    await check(1);
    expect((await inLms()).scoreGiven).toBe(80);
    await change({ opensAt: hoursOn(-9) });
    await move("leave");
    expect((await inLms()).scoreGiven).toBe(100);
  });

  test("follows an extension and a regrade, and a change that nothing announced", async () => {
    const { ask, assignmentId, student, check, change, inLms } = await linkedClass();
    const daysOn = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
    await change({ opensAt: daysOn(-2), dueAt: daysOn(-0.5), latePercent: 50 });
    await check(1);
    expect((await inLms()).scoreGiven).toBe(50);
    const extension = { student: student.email, dueAt: daysOn(1) };
    await ask("POST", `/assignments/${assignmentId}/extensions`, extension);
    expect((await inLms()).scoreGiven).toBe(100);
    await lab.db.execute("update attempts set score = 0.5");
    expect((await inLms()).scoreGiven).toBe(50);
    await lab.db.execute("delete from extensions; update lti_contexts set compare_due_at = now()");
    expect((await inLms()).scoreGiven).toBe(25);
  });

  test("is compared and claimed in the very instant that it falls due", async () => {
    const { override } = await linkedClass();
    await override(0);
    await sync.sendMarks();
    for (let mark = 1; mark <= 16; mark++) {
      // Postgres's clock stands still in a transaction.
      const claimed = await lab.db.transaction(async (tx) => {
        await tx.execute(`
          update grade_overrides set mark = ${mark / 16};
          update lti_scores set held_until = now();
          update lti_contexts set compare_due_at = now()`);
        await compareMarks(tx);
        return claimScores(tx, 8);
      });
      expect(claimed).toMatchObject([{ mark: mark / 16 }]);
    }
  });

  test("follows a collection, with the due time as the time of the work", async () => {
    // The earlier tests' work would be claimed first.
    await lab.db.execute("delete from collections");
    const { check, change, inLms } = await linkedClass();
    await check(0.25, -600);
    const minutesOn = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
    await change({ opensAt: minutesOn(-60), dueAt: minutesOn(60) });
    expect((await inLms()).scoreGiven).toBe(25);
    await lab.db.execute("update collections set at = now() - interval '5 minutes'");
    const collection = await claimCollection(lab.db, 30);
    await finishCollection(lab.db, collection, {
      versionId: (await requireVariant(lab.db, collection.workspaceId)).versionId,
      snapshot: { manifest: [], blobs: new Map() },
      result: { passed: false, score: 0.75, checks: [] },
      answer: null,
      live: {},
    });
    const submittedAt = collection.at.toISOString();
    expect(await inLms()).toMatchObject({ scoreGiven: 75, submission: { submittedAt } });
  });

  test("is not sent by a lab that was restored, until that is resumed", async () => {
    const { override } = await linkedClass();
    await override(1);
    await compareMarks(lab.db);
    const copy = await createEmptyDatabase();
    onTestFinished(copy.drop);
    await dumpDatabase(lab.databaseUrl, (dump) => loadDatabase(copy.url, dump, { replace: false }));
    expect(await claimScores(copy.db, 8)).toEqual([]);
    await resumeMarks(copy.db);
    expect(await claimScores(copy.db, 8)).toMatchObject([{ mark: 1 }]);
  });

  test("that is partly given by hand is pending until the marking is released", async () => {
    const { ask, assignmentId, check, inLms } = await linkedClass();
    const assignment = `/assignments/${assignmentId}`;
    const rubric = `${assignment}/exercises/where-am-i/rubric`;
    await ask("PATCH", rubric, { weight: 50 });
    await check(0.5);
    const [attempt] = (await ask("GET", `${assignment}/attempts`)).items;
    await ask("PUT", `${assignment}/attempts/${attempt.id}/marking`, { revision: 0 });
    const pending = await inLms();
    expect([pending.gradingProgress, pending.scoreGiven]).toEqual(["PendingManual", undefined]);
    await ask("PATCH", rubric, { released: true });
    const [{ mark }] = (await ask("GET", "/grades")).items[0].assignments;
    expect(await inLms()).toMatchObject({ gradingProgress: "FullyGraded", scoreGiven: mark * 100 });
  });

  test("that is taken back is cleared in the LMS", async () => {
    const { override, inLms } = await linkedClass();
    await override(0);
    expect((await inLms()).scoreGiven).toBe(0);
    await override(null);
    expect(await inLms()).not.toHaveProperty("scoreGiven");
  });

  test("that failed is shown with the LMS's words, and goes when staff send it again", async () => {
    const { lms, ask, override, inLms, outbox } = await linkedClass();
    lms.intercept = async (url) => isScore(url) && new Response("Not published", { status: 422 });
    await override(1);
    await inLms();
    lms.intercept = undefined;
    lms.revokeTokens();
    expect(await inLms()).toBeUndefined();
    expect((await outbox("?state=failed"))[0].error).toMatch("422: Not published");
    expect(await ask("POST", "/lms/scores", { state: "failed" })).toEqual({ count: 1 });
    expect((await inLms()).scoreGiven).toBe(100);
  });

  test("waits with the rest for as long as a 429 asks", async () => {
    const { lms, link, students, override, outbox } = await linkedClass(systems.Canvas, 12);
    const busy = { status: 429, headers: { "Retry-After": "900" } };
    lms.intercept = async (url) => isScore(url) && new Response("", busy);
    for (const student of students) await override(1, student);
    await sync.sendMarks();
    const waits = (await outbox()).map(({ dueAt }) => Date.parse(dueAt) - Date.now());
    expect([Math.min(...waits) > 600_000, (await outbox("?state=failed")).length]).toEqual([
      true,
      8,
    ]);
    lms.intercept = undefined;
    await later();
    await sync.sendMarks();
    expect(link.scores.size).toBe(12);
  });

  test("that a slow LMS takes after a newer one does not replace it", async () => {
    const { lms, override, inLms, outbox } = await linkedClass(systems.Moodle);
    const [arrived, resume] = [Promise.withResolvers(), Promise.withResolvers()];
    lms.intercept = async (url) => {
      if (!isScore(url)) return;
      lms.intercept = undefined;
      arrived.resolve();
      await resume.promise;
    };
    await override(0.25);
    const slow = newSync().sendMarks();
    await arrived.promise;
    await override(0.75);
    expect(await inLms()).toBeUndefined();
    await lab.db.execute("update lti_scores set held_until = now() - interval '1 second'");
    expect((await inLms()).scoreGiven).toBe(75);
    resume.resolve();
    await slow;
    expect([(await inLms()).scoreGiven, (await outbox())[0].state]).toEqual([75, "sent"]);
  });

  test("is in its student's export, and goes with their erasure", async () => {
    const { ask, student, override, inLms } = await linkedClass();
    await override(1);
    await inLms();
    const zip = String(await ask("GET", `/students/${student.email}/records.zip`));
    expect(zip).toMatch(/"sentToLms": \[\s+\{\s+"assignment": "Week 1"/);
    await ask("POST", "/erasures", { student: student.email });
    for (const table of ["lti_scores", "lti_members", "identities"]) {
      const left = await lab.db.execute(
        `select from ${table} where subject = '${student.subject}'`,
      );
      expect(left, table).toHaveLength(0);
    }
  });
});

test("500 marks reach an LMS that fails a third of its calls, each with its last value", async () => {
  const { lms, course, teacher, staff, ask, outbox } = await linkedClass(systems.Moodle, 50);
  const ids = [];
  for (let week = 2; week <= 10; week++) {
    ids.push((await ask("POST", "/assignments", { exercise: "where-am-i" })).id);
  }
  await staff.open(lms, { course, person: teacher, picks: true });
  await staff.pick(...ids);
  await ask("POST", "/lms/roster");
  await sync.readCourses();
  // Each student's mark in each column is another, and so is each round's.
  const markAll = (round) =>
    lab.db.execute(`
      insert into grade_overrides (user_id, assignment_id, exercise, comment, mark)
      select user_id, assignment_id, 'where-am-i', '',
        (row_number() over (order by url, subject) + ${round}) / 1024.0
      from lti_line_items join lti_members using (context_id) where role = 'student'
      on conflict (user_id, assignment_id, exercise) do update set mark = excluded.mark;
      update lti_contexts set compare_due_at = now()`);

  let calls = 0;
  lms.intercept = async (_url, proceed) => {
    if (++calls % 3 !== 0) return undefined;
    // Some fail only after the LMS has taken the mark.
    if (calls % 2 === 0) await proceed();
    return new Response("", { status: calls % 99 === 0 ? 429 : 502 });
  };
  const workers = [sync, newSync()];
  const sendAll = () => Promise.all(workers.map((worker) => worker.sendMarks()));
  await markAll(0);
  await sendAll();
  await markAll(500);
  do {
    await later();
    await sendAll();
  } while ((await outbox("?state=sent&limit=1000")).length < 500);

  const wanted = await lab.db.execute(`
    select url, subject, mark from grade_overrides
    join lti_line_items using (assignment_id) join lti_members using (context_id, user_id)`);
  const arrived = wanted.map(({ url, subject }) => {
    const { scores } = course.links.find(({ id }) => url.includes(id));
    return scores.get(subject).scoreGiven / 100;
  });
  expect(arrived).toEqual(wanted.map(({ mark }) => mark));
  expect(Math.min(...arrived) * 1_024).toBe(501);
  expect(new Set(arrived).size).toBe(500);
});

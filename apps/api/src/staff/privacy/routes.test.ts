import { randomUUID } from "node:crypto";
import * as q from "@shellyard/db";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addRecording } from "../../testing/recording.ts";
import { addSampleCourse } from "../../testing/sample-course.ts";
import { leaseOf, saveFiles, snapshotOf } from "../../testing/saved-work.ts";

const lab = await startTestLab();
const { db } = lab;
afterAll(() => lab.close());

const DAY = 86_400_000;
const IDLE = { command: null, exitCode: null, commandAt: null, stuckReason: null, stuckWeight: 0 };
const inDays = (days) => new Date(Date.now() + days * DAY);

/** The tables in which any column holds the text, as it is or among bytes. */
async function tablesWith(text) {
  const tables = await db.execute(
    "select tablename from pg_tables where schemaname = 'public' order by 1",
  );
  const pattern = `${text}|${Buffer.from(text).toString("hex")}`;
  const found = [];
  for (const { tablename } of tables) {
    const rows = await db.execute(
      `select from "${tablename}" t where t::text ~* '${pattern}' limit 1`,
    );
    if (rows.length > 0) found.push(tablename);
  }
  return found;
}

async function course() {
  const { courseId, assignmentId, callers } = await addSampleCourse(lab);
  const path = `/courses/${courseId}`;
  const { instructor } = callers;
  const faults = async () => (await instructor.get(`${path}/audit/verification`)).body.faults;
  const erase = (student, by = instructor) => by.post(`${path}/erasures`, { student });
  return { courseId, assignmentId, path, callers, instructor, faults, erase };
}

/** A student who has used every part of the lab. `said` is in all their activity, `made` in their work. */
async function busyStudent({ courseId, assignmentId, path, instructor }) {
  const [said, made, name] = [randomUUID(), randomUUID(), randomUUID()];
  const login = `${name}@example.edu`;
  const { id } = (await instructor.post(`${path}/members`, { login, name, role: "student" })).body;
  const client = Client.bearing(lab.url, await q.issueToken(db, id, 3_600));
  const sessionId = (await client.post("/sessions", { courseId, assignmentId })).body.id;
  await lab.worker.serveQueue();
  const [session, lease] = [await q.findSession(db, sessionId), await leaseOf(db, sessionId)];
  const command = `echo ${said}`;

  await client.put("/me/guardrails", { notes: [made] });
  await client.post(`/sessions/${sessionId}/messages`, { text: said });
  const { approvalId, commandId } = await lab.worker.askApproval(sessionId, { command });
  await client.post(`/sessions/${sessionId}/approvals/${approvalId}`, { approve: true });
  const result = { command, commandId, actor: "tutor", cwd: "/", exitCode: 0, output: said };
  await lab.worker.log(sessionId, { type: "command.finished", data: result });
  const files = { "notes.txt": made, [`${made}.txt`]: "" };
  const saved = await saveFiles(db, sessionId, files);
  await q.beginChange(db, lease, { commandId, command, beforeId: saved, outset: {} });
  await q.recordChange(db, lease, { commandId, command, paths: [], afterId: saved });
  await addRecording(db, sessionId, [[0, "o", said]]);
  await q.savePresence(db, session, {
    ...IDLE,
    activeAt: new Date(),
    commandAt: new Date(),
    command,
  });
  await client.put(`/sessions/${sessionId}/hand`, { note: said });
  await instructor.post(`${path}/sessions/${sessionId}/messages`, { text: said });

  await q.submitAnswer(db, lease, made);
  const { versionId, seed } = await q.requireVariant(db, session.workspaceId);
  const work = { versionId, answer: made, live: {}, at: new Date(), snapshot: snapshotOf(files) };
  await q.recordAttempt(db, lease, { ...work, result: { passed: true, score: 1, checks: [] } });
  await q.recordStart(db, lease, { snapshotId: saved, secrets: [made] });
  const assignment = `${path}/assignments/${assignmentId}`;
  const attempt = `${assignment}/attempts/${(await q.latestAttempt(db, session.workspaceId)).id}`;
  await instructor.put(`${attempt}/marking`, { revision: 0, comment: made });
  await instructor.post(`${attempt}/comments`, { path: null, line: 1, text: made });
  await instructor.send("PATCH", `${assignment}/exercises/assigned/rubric`, { released: true });
  await client.post(`${assignment}/exercises/assigned/second-looks`, { reason: made });
  await instructor.put(`${path}/grades`, {
    student: login,
    assignmentId,
    exercise: "assigned",
    override: 0.5,
    comment: made,
  });
  await instructor.send("PATCH", `${path}/assignments/${assignmentId}`, { dueAt: inDays(1) });
  await instructor.post(`${path}/assignments/${assignmentId}/extensions`, {
    student: login,
    dueAt: inDays(2),
  });
  await db.execute(
    `insert into sittings (assignment_id, user_id, extra_minutes) values ('${assignmentId}', '${id}', 5)`,
  );
  const section = (await instructor.post(`${path}/sections`, { name: randomUUID() })).body;
  await instructor.post(`${path}/sections/moves`, { moves: [{ login, join: [section.id] }] });
  await q.saveDraft(db, session.workspaceId, "why", made);
  return { id, login, name, said, made, seed, client, session, sessionId };
}

const ACTIVITY = [
  "approvals",
  "audit",
  "changes",
  "commands",
  "events",
  "presences",
  "recording_chunks",
  "turns",
];
const WORK = [
  "answer_drafts",
  "attempts",
  "blobs",
  "grade_overrides",
  "line_comments",
  "markings",
  "own_guardrails",
  "second_looks",
  "snapshots",
  "starts",
  "variants",
];

/** Each table with a person's data, and the file of their download that has it. */
const EXPORTED_IN = {
  "account.json": ["users", "identities", "own_guardrails"],
  "course.json": [
    "memberships",
    "former_members",
    "section_members",
    "extensions",
    "sittings",
    "given_up_steps",
    "grade_overrides",
    "lti_scores",
  ],
  "attempts.json": ["workspaces", "variants", "attempts", "answer_drafts"],
  "practice.json": ["practices"],
  "feedback.json": ["markings", "line_comments", "second_looks"],
  "history.jsonl": ["sessions", "events", "commands", "turns", "approvals"],
  "files/": ["snapshots", "blobs"],
  "recordings/": ["recordings", "recording_chunks"],
};
const NOT_EXPORTED = {
  secrets: ["tokens", "account_links", "second_factors", "starts"],
  "the lab's own state": ["changes", "collections", "presences", "watches", "marking_holds"],
  "other ids for the same account": ["merged_accounts", "lti_members"],
};

test("each table whose rows belong to a person is in their download, or has a reason not to be", async () => {
  const tables = await db.execute(`
    with recursive owned (id) as (
      select 'users'::regclass::oid
      union
      select conrelid from pg_constraint join owned on confrelid = owned.id where confdeltype = 'c'
    ) select id::regclass::text as name from owned`);
  const known = Object.values({ ...EXPORTED_IN, ...NOT_EXPORTED }).flat();
  expect(tables.map(({ name }) => name).sort()).toEqual(known.sort());
});

test("erasure names a student in no table of the course, also where their account stays", async () => {
  const ours = await course();
  const student = await busyStudent(ours);
  // Deleting the account would take along the rows that an erasure forgets.
  await db.execute(`update users set is_instructor = true where id = '${student.id}'`);
  expect(await tablesWith(student.id)).toEqual(
    expect.arrayContaining(["extensions", "grade_overrides", "section_members", "sittings"]),
  );
  await ours.erase(student.login);
  expect(await tablesWith(student.id)).toEqual(["own_guardrails", "tokens", "users"]);
  expect(await tablesWith(student.session.workspaceId)).toEqual([]);
});

test("erasure leaves nothing of a student in any table, and all of a classmate", async () => {
  const ours = await course();
  const [student, classmate] = [await busyStudent(ours), await busyStudent(ours)];
  const stream = await student.client.follow(`/sessions/${student.sessionId}/events`);
  expect(await tablesWith(student.id)).toContain("extensions");

  expect((await ours.erase(student.login.toUpperCase())).body.accountDeleted).toBe(true);
  await stream.ended;
  for (const trace of ["said", "made", "name", "id", "sessionId"]) {
    expect([trace, await tablesWith(student[trace])]).toEqual([trace, []]);
  }
  expect(await tablesWith(classmate.said)).toEqual(ACTIVITY);
  expect(await tablesWith(classmate.made)).toEqual([...WORK, "audit", "events"].sort());
  expect(await ours.faults()).toEqual([]);
  expect((await ours.instructor.get(`${ours.path}/audit?kind=erasure`)).body.items).toMatchObject([
    { actor: ours.instructor.user.login, student: null },
  ]);
  expect((await ours.erase(student.login)).status).toBe(404);
});

test("erasure reaches a student who has left, and stops at the edge of the course", async () => {
  const [ours, theirs] = [await course(), await course()];
  const student = await busyStudent(ours);
  await theirs.instructor.post(`${theirs.path}/members`, { login: student.login, role: "student" });
  expect((await theirs.erase(student.login)).body.accountDeleted).toBe(false);
  expect(await tablesWith(student.said)).toEqual(ACTIVITY);

  await theirs.instructor.post(`${theirs.path}/members`, { login: student.login, role: "student" });
  await ours.instructor.send("DELETE", `${ours.path}/members/${student.id}`);
  expect((await ours.erase(student.login)).body.accountDeleted).toBe(false);
  expect(await tablesWith(student.said)).toEqual([]);
  expect((await student.client.get(theirs.path)).status).toBe(200);
  expect([await ours.faults(), await theirs.faults()]).toEqual([[], []]);
});

test("erasure cannot remove staff, what they did, or an account that the course did not make", async () => {
  const { path, callers, instructor, erase } = await course();
  const { assistant, classmate, owner, administrator, otherStudent } = callers;
  await assistant.get(`${path}/audit/export`);
  expect((await erase(assistant.user.login)).status).toBe(409);
  await instructor.send("DELETE", `${path}/members/${assistant.user.id}`);
  expect((await erase(assistant.user.login, administrator)).body.accountDeleted).toBe(false);
  const { items } = (await instructor.get(`${path}/audit?kind=staff&rule=audit-exported`)).body;
  expect(items).toMatchObject([{ actor: assistant.user.login }]);

  expect((await erase(otherStudent.user.login)).status).toBe(404);
  expect((await erase(classmate.user.login)).body.accountDeleted).toBe(false);
  expect((await erase(owner.user.login, administrator)).body.accountDeleted).toBe(true);
});

test("an administrator deletes an account from every course, and one that an erasure left", async () => {
  const [ours, theirs] = [await course(), await course()];
  const { administrator, classmate } = ours.callers;
  const student = await busyStudent(ours);
  await theirs.instructor.post(
    `${theirs.path}/roster`,
    Buffer.from(`Email,Student ID\n${student.login},${student.made}`),
  );
  await theirs.instructor.send("DELETE", `${theirs.path}/members/${student.id}`);
  await administrator.send("DELETE", `/users/${student.id}`);
  for (const trace of ["said", "made", "name", "id"]) {
    expect([trace, await tablesWith(student[trace])]).toEqual([trace, []]);
  }
  expect([await ours.faults(), await theirs.faults()]).toEqual([[], []]);

  expect((await ours.erase(classmate.user.login)).body.accountDeleted).toBe(false);
  await administrator.send("DELETE", `/users/${classmate.user.id}`);
  expect(await tablesWith(classmate.user.id)).toEqual([]);
});

test("deleting staff leaves a course its instructor, and the audit their login", async () => {
  const { path, callers, instructor } = await course();
  const { administrator, assistant } = callers;
  const remove = ({ user }) => administrator.send("DELETE", `/users/${user.id}`);
  expect((await remove(instructor)).body.error.message).toMatch('only instructor of "Course"');
  expect((await remove(administrator)).status).toBe(409);
  await assistant.get(`${path}/audit/export`);
  await remove(assistant);
  expect(
    (await instructor.get(`${path}/audit?kind=staff&rule=account-deleted`)).body.items,
  ).toMatchObject([{ reason: expect.stringContaining(assistant.user.login) }]);
});

test("staff download what their own course holds of a student, and the audit says so", async () => {
  const [ours, theirs] = [await course(), await course()];
  const student = await busyStudent(ours);
  const download = ({ instructor, path }) =>
    instructor.get(`${path}/students/${student.login}/records.zip`);
  expect((await download(theirs)).status).toBe(404);
  await theirs.instructor.post(`${theirs.path}/members`, { login: student.login });
  expect(`${(await download(theirs)).body}`).not.toMatch(
    new RegExp(`${student.said}|${student.made}`),
  );

  await ours.instructor.send("DELETE", `${ours.path}/members/${student.id}`);
  const zip = unzipSync((await download(ours)).body);
  expect(strFromU8(zip["1-Course/1-assigned/files/notes.txt"])).toBe(student.made);
  const { items } = (
    await ours.instructor.get(`${ours.path}/audit?kind=staff&rule=records-exported`)
  ).body;
  expect(items).toMatchObject([{ student: student.login, actor: ours.instructor.user.login }]);
});

test("retention deletes old activity, once, and keeps files, marks and other courses", async () => {
  const [ours, theirs] = [await course(), await course()];
  const [student, other] = [await busyStudent(ours), await busyStudent(theirs)];
  const marks = await q.listGrades(db, { courseId: ours.courseId });
  await ours.instructor.put(`${ours.path}/retention`, { days: 30 });
  await q.applyRetention(db, inDays(29));
  expect(await tablesWith(student.said)).toEqual(ACTIVITY);

  // Still active, with an old command and an old note beside their name.
  await q.savePresence(db, student.session, { ...IDLE, activeAt: inDays(31) });
  await Promise.all([q.applyRetention(db, inDays(32)), q.applyRetention(db, inDays(32))]);
  expect(await tablesWith(student.said)).toEqual([]);
  expect(await tablesWith(student.made)).toEqual(WORK);
  expect(await tablesWith(other.said)).toEqual(ACTIVITY);
  expect(await q.listGrades(db, { courseId: ours.courseId })).toEqual(marks);

  const rows = async (query) =>
    (await ours.instructor.get(`${ours.path}/audit?${query}`)).body.items;
  expect(await rows("kind=retention")).toHaveLength(1);
  expect(await rows("kind=decision")).toEqual([]);
  expect(await rows("kind=staff&rule=retention-period")).toHaveLength(1);

  await lab.worker.decide(student.sessionId, { command: "ls", decision: "run" });
  const stream = await student.client.follow(`/sessions/${student.sessionId}/events`);
  await expect
    .poll(() => stream.messages.map(({ data }) => data.type))
    .toEqual(["policy.decision"]);
  await ours.erase(student.login);
  expect(await ours.faults()).toEqual([]);
});

test("a period must be whole days, students can read it, and it can be lifted", async () => {
  const { path, instructor, callers, courseId } = await course();
  for (const days of [0, -1, 1.5, "30", 1e9, undefined]) {
    expect((await instructor.put(`${path}/retention`, { days })).body.error.code).toBe("invalid");
  }
  await instructor.put(`${path}/retention`, { days: 1 });
  expect((await callers.owner.get("/me/records")).body.items).toMatchObject([
    { courseId, retentionDays: 1 },
  ]);
  await instructor.put(`${path}/retention`, { days: null });
  await q.applyRetention(db, inDays(5));
  expect((await instructor.get(`${path}/audit`)).body.items).toHaveLength(1);
});

test("a student's download holds their records, even after leaving, and no secret or classmate", async () => {
  const ours = await course();
  const [student, classmate] = [await busyStudent(ours), await busyStudent(ours)];
  await saveFiles(db, student.sessionId, {
    "notes é.txt": student.made,
    "..\\out": "",
    vault: { kind: "directory", owner: [0, 0] },
    "vault/answer": "the hidden answer",
  });
  const download = async () => {
    const zip = unzipSync((await student.client.get("/me/records.zip")).body);
    return Object.fromEntries(
      Object.entries(zip).map(([name, bytes]) => [
        name.replace(/[^/]+\.cast/, "*.cast"),
        strFromU8(bytes),
      ]),
    );
  };
  const holding = (text) => expect.stringContaining(text);
  const files = await download();
  expect(files).toEqual({
    "account.json": holding(student.login),
    "1-Course/course.json": holding(student.made),
    "1-Course/1-assigned/feedback.json": holding(student.made),
    "1-Course/grades.json": holding('"mark": 0.5'),
    "1-Course/audit.jsonl": holding(`echo ${student.said}`),
    "1-Course/recordings/*.cast": holding(student.said),
    "1-Course/1-assigned/attempts.json": holding(student.made),
    "1-Course/1-assigned/history.jsonl": holding('"type":"student.message"'),
    "1-Course/1-assigned/files.json": holding("notes é.txt"),
    "1-Course/1-assigned/files/notes é.txt": student.made,
    "1-Course/1-assigned/files/..%5Cout": "",
  });
  expect(JSON.parse(files["1-Course/course.json"])).toMatchObject({
    sections: [{}],
    sittings: [{ extraMinutes: 5 }],
  });
  expect(JSON.parse(files["1-Course/1-assigned/attempts.json"]).drafts).toEqual({
    why: student.made,
  });
  for (const secret of [student.seed, "vault", classmate.said, classmate.made, classmate.name]) {
    expect(JSON.stringify(files)).not.toContain(secret);
  }

  await ours.instructor.send("DELETE", `${ours.path}/members/${student.id}`);
  expect(Object.keys(await download())).toEqual(Object.keys(files));
});

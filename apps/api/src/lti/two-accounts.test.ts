import { currentSnapshot, findSession, readBlobs, recordStart } from "@shellyard/db";
import { afterAll, describe, expect, test } from "vitest";
import { addClass, followLink, newLogin, PASSWORD } from "../testing/class.ts";
import { addAttempt } from "../testing/coursework.ts";
import { startTestLab } from "../testing/lab.ts";
import { addLinkedClass, addLms, LMS_SETTINGS, LmsVisitor } from "../testing/lms.ts";
import { leaseOf, saveFiles } from "../testing/saved-work.ts";

const lab = await startTestLab({ settings: LMS_SETTINGS });
const administrator = await lab.addPerson({ isAdmin: true });
const lms = await addLms(administrator);
const { course, staff, link, courseId, assignmentId } = await addLinkedClass(lab, lms);
afterAll(async () => {
  lms.close();
  await lab.close();
});

const ask = (method, path, body) => staff.send(method, `/courses/${courseId}${path}`, body);
async function launch(person, browser = new LmsVisitor(lab)) {
  await browser.open(lms, { course, link, person });
  return browser;
}

describe("a class that was imported from a file", () => {
  const list = (...people) =>
    ask("POST", "/roster", Buffer.from(people.map(({ email }) => email).join("\n")));
  const under = async ({ email }) => (await ask("GET", `/members?q=${email}`)).body.items;
  const pairsOf = async (...people) =>
    (await ask("GET", "/lms/pairs")).body.items.filter(({ listed }) =>
      people.some(({ email }) => email === listed.login),
    );
  const confirm = (pairs) =>
    ask("POST", "/lms/pairs", { userIds: pairs.map(({ fromLms }) => fromLms.id) });

  test("loses no account and no invitation to an address in a launch", async () => {
    const person = course.enrol("student");
    await list(person);
    const [{ id }] = await under(person);
    const { url } = (await ask("POST", `/members/${id}/link`)).body;
    expect((await (await launch(person)).me()).user.id).not.toBe(id);
    await followLink(lab, url);
    expect(await under(person)).toContainEqual(
      expect.objectContaining({ id, claimed: true, fromLms: false }),
    );
    expect(await pairsOf(person)).toEqual([]);
  });

  test("is merged with its accounts from the LMS in one step, or one at a time", async () => {
    const people = [1, 2, 3].map(() => course.enrol("student"));
    await list(...people);
    const browsers = await Promise.all(people.map((person) => launch(person)));
    const [single, ...rest] = await pairsOf(...people);
    expect((await ask("POST", `/members/${single.fromLms.id}/confirmation`)).status).toBe(200);
    expect((await confirm([single, ...rest])).body).toEqual({ count: 2 });
    for (const [place, person] of people.entries()) {
      const { id } = (await browsers[place].me()).user;
      expect(await under(person)).toMatchObject([{ id, login: person.email, proof: "proven" }]);
    }
  });

  test("gives a place to only one of two who have its address", async () => {
    const person = course.enrol("student");
    await list(person);
    for (const one of [person, course.enrol("student", { email: person.email })]) await launch(one);
    const pairs = await pairsOf(person);
    expect(pairs.map(({ isContested }) => isContested)).toEqual([true, true]);
    expect((await confirm(pairs)).status).toBe(400);
    expect((await confirm(pairs.slice(1))).body).toEqual({ count: 1 });
    expect((await confirm(pairs.slice(0, 1))).body).toEqual({ count: 0 });
  });

  test("has no pair for a member of staff, or for an account that another course made", async () => {
    const [assistant, foreign] = [course.enrol("student"), course.enrol("student")];
    await ask("POST", "/members", { login: assistant.email, role: "assistant" });
    await (await addClass(lab)).add(foreign.email);
    await list(foreign);
    for (const person of [assistant, foreign]) await launch(person);
    expect(await pairsOf(assistant, foreign)).toEqual([]);
  });
});

describe("a student's two accounts", () => {
  async function twoAccounts() {
    const { user } = await lab.addPerson({ courseId, login: newLogin(), password: PASSWORD });
    const person = course.enrol("student");
    const [made, own] = [await launch(person), new LmsVisitor(lab)];
    await own.send("POST", "/auth/login", { login: user.login, password: PASSWORD });
    const connect = async () => (await launch(person, own)).answer({ kind: "connect" });
    return { made, own, connect, login: user.login, madeLogin: person.email };
  }
  const open = async (browser, more = {}) =>
    (await browser.send("POST", "/sessions", { courseId, ...more })).body.id;
  async function begin(browser, more = { assignmentId }) {
    const id = await open(browser, more);
    const snapshotId = await saveFiles(lab.db, id, { given: id });
    await recordStart(lab.db, await leaseOf(lab.db, id), { snapshotId, secrets: [] });
    return id;
  }
  async function filesIn(sessionId) {
    const { workspaceId } = await findSession(lab.db, sessionId);
    const snapshot = await currentSnapshot(lab.db, workspaceId);
    const blobs = await readBlobs(lab.db, snapshot);
    const files = snapshot.manifest.filter(({ kind }) => kind === "file");
    return Object.fromEntries(files.map(({ path, sha256 }) => [path, String(blobs.get(sha256))]));
  }

  test("keep the files and the history of both in free practice, once sandboxes are put away", async () => {
    const { made, own, connect } = await twoAccounts();
    const ids = [await open(made), await open(own)];
    await lab.worker.serveQueue();
    await saveFiles(lab.db, ids[0], { notes: "early" });
    const connecting = connect();
    for (const id of ids) {
      await expect.poll(async () => (await findSession(lab.db, id)).stopAs).toBe("suspended");
    }
    await saveFiles(lab.db, ids[0], { notes: "by the LMS" });
    await saveFiles(lab.db, ids[1], { notes: "by password" });
    for (const id of ids) await lab.worker.release(id, "suspended");
    expect((await connecting).body.step).toBe("enter");
    expect(await filesIn(await open(made))).toEqual({
      notes: "by password",
      "from-other-account/notes": "by the LMS",
    });
    expect((await own.send("GET", `/sessions/${ids[0]}`)).body.state).toBe("ended");
  });

  test.each(["made", "own"])(
    "keep the exercise of %s, if the other only opened it",
    async (who) => {
      const both = await twoAccounts();
      const ids = { made: await begin(both.made), own: await begin(both.own) };
      await saveFiles(lab.db, ids[who], { answer: "42" });
      await addAttempt(lab.db, ids[who], { score: 1 });
      expect((await both.connect()).body.step).toBe("enter");
      expect(await filesIn(await open(both.own, { assignmentId }))).toEqual({ answer: "42" });
      const [row] = (await both.own.send("GET", `/courses/${courseId}/grades/mine`)).body.items;
      expect(row.assignments[0].mark).toBe(1);
    },
  );

  test("stay apart if both have changed an exercise's files, or their practice would not fit", async () => {
    const huge = (name) => ({ [name]: { kind: "fifo", size: 40 * 2 ** 20 } });
    for (const [where, words] of [
      [{ assignmentId }, 'work on "where-am-i"'],
      [{}, "64 MiB together"],
    ]) {
      const { made, own, connect } = await twoAccounts();
      await saveFiles(lab.db, await begin(made, where), huge("one"));
      await saveFiles(lab.db, await begin(own, where), huge("other"));
      expect((await connect()).body.error.message).toMatch(words);
    }
  });

  test("keep a clock that runs, extra time, an override and both comments", async () => {
    const { made, own, connect, login, madeLogin } = await twoAccounts();
    const { id } = (await ask("POST", "/assignments", { exercise: "where-am-i", minutes: 30 }))
      .body;
    await ask("PUT", `/assignments/${id}/extra-time`, { student: login, minutes: 15 });
    await open(made, { assignmentId: id });
    const cell = { assignmentId: id, exercise: "where-am-i" };
    await ask("PUT", "/grades", { ...cell, student: login, comment: "One." });
    await ask("PUT", "/grades", { ...cell, student: madeLogin, comment: "Two.", override: 0.5 });
    await connect();
    const { sitting } = (await own.send("GET", `/courses/${courseId}/assignments/${id}`)).body;
    expect(Date.parse(sitting.endsAt) - Date.parse(sitting.startedAt)).toBe(45 * 60_000);
    const said = await lab.db.execute(
      `select mark, comment from grade_overrides where assignment_id = '${id}'`,
    );
    expect([...said]).toEqual([{ mark: 0.5, comment: "One.\n\nTwo." }]);
  });

  test("stay apart if each has started one clock", async () => {
    const { made, own, connect } = await twoAccounts();
    const { id } = (await ask("POST", "/assignments", { exercise: "where-am-i", minutes: 30 }))
      .body;
    for (const browser of [made, own]) await open(browser, { assignmentId: id });
    expect((await connect()).body.error.message).toMatch("both have started");
  });

  // A merge deletes an account, and with it the rows of any table that merging.ts does not know.
  test("are referred to by no table that a merge has not been taught", async () => {
    const carried = `account_links audit_reviews commands environments errands exercise_versions
      extensions former_members given_up_steps grade_overrides identities lti_members lti_scores
      memberships merged_accounts own_guardrails recordings second_factors section_members sessions
      sittings tokens users workspaces`;
    const momentary = "marking_holds presences watches";
    const referring = await lab.db.execute(`
      select distinct conrelid::regclass::text as name from pg_constraint
      where confrelid = 'users'::regclass`);
    expect(referring.map(({ name }) => name).sort()).toEqual(
      `${carried} ${momentary}`.split(/\s+/).sort(),
    );
  });
});

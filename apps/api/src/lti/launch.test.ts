import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeSecondFactorRule } from "@shellyard/db";
import { SPEC } from "@shellyard/testing/lms/messages";
import { URI } from "otpauth";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { addClass, followLink, newLogin, PASSWORD } from "../testing/class.ts";
import { addAttempt } from "../testing/coursework.ts";
import { startTestLab } from "../testing/lab.ts";
import { addLinkedClass, addLms, LMS_SETTINGS, LmsVisitor } from "../testing/lms.ts";

const pages = mkdtempSync(join(tmpdir(), "pages-"));
writeFileSync(join(pages, "index.html"), "<!doctype html>");
const lab = await startTestLab({ settings: LMS_SETTINGS, pages });
const administrator = await lab.addPerson({ isAdmin: true });
const lms = await addLms(administrator);
const { course, teacher, staff, link, courseId, assignmentId } = await addLinkedClass(lab, lms);
afterAll(async () => {
  lms.close();
  await lab.close();
  rmSync(pages, { recursive: true });
});

const student = course.enrol("student");
const browse = () => new LmsVisitor(lab);
async function open(person, click = {}, browser = browse()) {
  const { body, status } = await browser.open(lms, { course, link, person, ...click });
  return Object.assign(browser, { step: body, status });
}
async function logIn(login, browser = browse()) {
  await browser.send("POST", "/auth/login", { login, password: PASSWORD });
  return browser;
}
async function work(browser, inCourse = { courseId, assignmentId }) {
  const { body } = await browser.send("POST", "/sessions", inCourse);
  await addAttempt(lab.db, body.id, { score: 1 });
}
const marks = async (browser, id = courseId) =>
  (await browser.send("GET", `/courses/${id}/grades/mine`)).body.items[0].assignments;

describe("a launch is refused, with what to do,", () => {
  const now = Math.floor(Date.now() / 1_000);
  test.each([
    ["when it has expired", { iat: now - 900, exp: now - 600 }, "compare the clocks"],
    ["when it is from the future", { iat: now + 3_600, exp: now + 3_900 }, "compare the clocks"],
    ["from another issuer", { iss: "https://lms.example.edu" }, "check the issuer"],
    ["for another client", { aud: "other" }, "check the client ID"],
    ["for several clients", { aud: [lms.clientId, "other"], azp: "other" }, "check the client ID"],
    ["with another launch's nonce", { nonce: "other" }, "another launch"],
    ["from another deployment", { [`${SPEC}/lti/claim/deployment_id`]: "<b>" }, "&lt;b&gt;.*allow"],
    ["of another version", { [`${SPEC}/lti/claim/version`]: "1.1" }, "claim/version"],
    ["of another type", { [`${SPEC}/lti/claim/message_type`]: "Other" }, "claim/message_type"],
    ["of nobody", { sub: undefined }, "who you are"],
    ["outside a course", { [`${SPEC}/lti/claim/context`]: undefined }, "in no course"],
  ])("%s", async (_when, claims, advice) => {
    const browser = browse();
    const form = await browser.authorize(lms, { course, link, person: student, claims });
    const reply = await browser.submit(form);
    expect([reply.status, await reply.text()]).toEqual([403, expect.stringMatching(advice)]);
    browser.launchId = form.fields.get("state");
    expect((await browser.answer()).status).toBe(400);
    expect((await administrator.get("/lti/platforms")).body.items[0].refusal).not.toBeNull();
  });

  test.each([
    ["altered", ([head, body, mark]) => [head, body, [...mark].reverse().join("")]],
    ["not signed", ([, body]) => [Buffer.from('{"alg":"none"}').toString("base64url"), body, ""]],
    ["no token", () => ["text"]],
  ])("when its token is %s", async (_what, change) => {
    const browser = browse();
    const form = await browser.authorize(lms, { course, link, person: student });
    form.fields.set("id_token", change(form.fields.get("id_token").split(".")).join("."));
    expect(await (await browser.submit(form)).text()).toMatch("check its key set URL");
  });

  test("when it is replayed, at any stage", async () => {
    const browser = browse();
    const form = await browser.authorize(lms, { course, link, person: student });
    const replies = await Promise.all([browser.submit(form), browser.submit(form)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([303, 403]);
    expect((await browser.answer()).body.step).toBe("enter");
    expect((await browser.answer()).status).toBe(400);
    expect(await (await browser.submit(form)).text()).toMatch("used already");
  });

  test("in a browser that did not begin it", async () => {
    const other = browse();
    await other.submit(await browse().authorize(lms, { course, link, person: student }));
    expect((await other.answer()).body.error.message).toMatch("another browser");
    expect((await other.me()).error.code).toBe("unauthenticated");
  });

  test("from an LMS that is not registered", async () => {
    const fields = new URLSearchParams({ iss: "https://lms.example.edu", login_hint: "1" });
    const reply = await browse().submit({ method: "GET", action: lms.tool.loginUrl, fields });
    expect(await reply.text()).toMatch("no LMS with the issuer https://lms.example.edu");
  });

  test("for an observer, and for a student before the course is set up", async () => {
    expect((await open(course.enrol("observer"))).step.error.message).toMatch("does not list you");
    const early = await open(student, { course: lms.addCourse() });
    expect(early.step.error.message).toMatch("not set up");
  });

  test("when a student asks to pick, or the answer would go to another site", async () => {
    expect((await open(student, { picks: true })).status).toBe(403);
    const settings = { deep_link_return_url: `${lab.url}/elsewhere` };
    const claims = { [`${SPEC}/lti-dl/claim/deep_linking_settings`]: settings };
    const { step } = await open(teacher, { picks: true, claims });
    expect(step.error.message).toMatch("not one of its registered sites");
  });
});

test("a key that the LMS has just rotated is fetched", async () => {
  lms.rotateKey();
  expect((await open(student)).step.step).toBe("enter");
});

test("only the launch's page can be framed, and only by its LMS", async () => {
  const framers = async (path) => {
    const { headers } = await fetch(lab.url + path, { headers: { Accept: "text/html" } });
    const [, sites] = headers.get("Content-Security-Policy").match(/frame-ancestors ([^;]*)/);
    return [sites, headers.get("X-Frame-Options")];
  };
  const page = `/from-lms/${lms.path.split("/").at(-1)}/launch`;
  expect(await framers(page)).toEqual([lms.url, null]);
  const others = ["/", "/account", `${page}/more`, `/from-lms/${crypto.randomUUID()}/launch`];
  for (const path of [...others, "/lti/other", "/api/v1/lti/jwks"]) {
    expect(await framers(path), path).toEqual(["'none'", "DENY"]);
  }
});

describe("accounts", () => {
  test("follow the subject, whatever becomes of the address", async () => {
    const person = course.enrol("student", { email: undefined });
    const { user } = await (await open(person)).me();
    expect((await (await open({ ...person, email: newLogin() })).me()).user).toEqual(user);
  });

  test("get their role in the course from the LMS, and never one in the lab", async () => {
    const roles = ["system/person#Administrator", "membership#Administrator"].map(
      (role) => `http://purl.imsglobal.org/vocab/lis/v2/${role}`,
    );
    const person = course.enrol("assistant");
    expect((await (await open(person)).me()).courses[0].role).toBe("assistant");
    const promoted = await open(person, { claims: { [`${SPEC}/lti/claim/roles`]: roles } });
    expect(await promoted.me()).toMatchObject({
      user: { isAdmin: false },
      courses: [{ role: "instructor" }],
    });
  });

  test("are not opened by their address", async () => {
    const { user } = await lab.addPerson({ login: newLogin(), password: PASSWORD, isAdmin: true });
    const person = course.enrol("student", { email: user.login.toUpperCase() });
    const browser = await open(person);
    expect(browser.step).toMatchObject({ step: "account", namesake: user.login });
    expect((await browser.answer({ kind: "connect" })).status).toBe(401);
    expect((await browser.answer({ kind: "connect", code: "0123" })).status).toBe(400);
    await browser.answer({ kind: "keep-apart" });
    const own = (await browser.me()).user;
    expect(own).toMatchObject({ isAdmin: false, login: expect.stringMatching("~") });
    expect((await (await open(person)).me()).user).toEqual(own);
  });

  test.each([
    ["an administrator", (login) => administrator.post("/users", { login, role: "administrator" })],
    ["an assistant", (login) => addTo(courseId, login, "assistant")],
    ["another course's student", async (login) => addTo(await lab.addCourse(), login, "student")],
  ])("that wait for %s go to nobody with that address, before or after", async (_whom, invite) => {
    const [early, late] = [course.enrol("student"), course.enrol("student")];
    await open(early);
    for (const person of [early, late]) {
      const { body: invited } = await invite(person.email);
      const { user, courses } = await (await open(person)).me();
      expect(user.id).not.toBe(invited.id);
      expect([user.isAdmin, courses.map(({ role }) => role)]).toEqual([false, ["student"]]);
    }
  });
  const addTo = (id, login, role) => administrator.post(`/courses/${id}/members`, { login, role });

  test("are not made twice by a roster that is imported afterwards", async () => {
    const person = course.enrol("student");
    await open(person);
    await staff.send("POST", `/courses/${courseId}/roster`, Buffer.from(person.email));
    const { body } = await staff.send("GET", `/courses/${courseId}/members?q=${person.email}`);
    expect(body.items).toMatchObject([{ login: person.email, fromLms: true }]);
  });

  test("are connected by a launch and a login together, and keep their marks", async () => {
    const { user } = await lab.addPerson({ courseId, login: newLogin(), password: PASSWORD });
    await work(await logIn(user.login));
    const person = course.enrol("student", { email: user.login });
    await (await logIn(user.login, await open(person))).answer({ kind: "connect" });
    const later = await open(person);
    expect((await later.me()).user).toEqual(user);
    expect(await marks(later)).toMatchObject([{ mark: 1 }]);
  });

  test("are connected in a frame by a code, which works once", async () => {
    const owner = await lab.addPerson({ login: newLogin(), password: PASSWORD });
    const { code } = (await owner.post("/me/lms-code")).body;
    const [browser, other] = [browse(), browse()];
    for (const one of [browser, other]) {
      await open(course.enrol("student", { email: owner.user.login }), {}, one);
    }
    await browser.answer({ kind: "connect", code });
    expect((await browser.me()).user).toEqual(owner.user);
    expect((await other.answer({ kind: "connect", code })).status).toBe(400);
  });

  test("become one, with the work of both", async () => {
    const earlier = await addClass(lab);
    const { body: set } = await earlier.instructor.post(`${earlier.path}/assignments`, {
      exercise: "where-am-i",
    });
    const given = { courseId: earlier.courseId, login: newLogin(), password: PASSWORD };
    const { user } = await lab.addPerson(given);
    const person = course.enrol("student");
    const [made, own] = [await open(person), await logIn(user.login)];
    await work(made);
    await work(own, { courseId: earlier.courseId, assignmentId: set.id });
    expect((await open(person, {}, own)).step.loggedInAs).toBe(user.login);
    await own.answer({ kind: "connect" });
    for (const browser of [await open(person), await logIn(user.login)]) {
      expect((await browser.me()).user).toEqual(user);
      for (const id of [courseId, earlier.courseId]) {
        expect(await marks(browser, id)).toMatchObject([{ mark: 1 }]);
      }
    }
  });

  test("stay apart, with nothing lost, when both have work on one exercise", async () => {
    const { user } = await lab.addPerson({ courseId, login: newLogin(), password: PASSWORD });
    const person = course.enrol("student");
    const [made, own] = [await open(person), await logIn(user.login)];
    await Promise.all([work(made), work(own)]);
    await open(person, {}, own);
    expect((await own.answer({ kind: "connect" })).status).toBe(409);
    for (const browser of [made, own]) expect(await marks(browser)).toMatchObject([{ mark: 1 }]);
  });

  test("are not offered to the next student at a shared computer", async () => {
    const person = course.enrol("student");
    const browser = await open(person, {}, await open(student));
    expect((await browser.me()).user.login).toBe(person.email);
  });

  test("keep their LMS through an invitation, and lose it through a reset", async () => {
    const [person, other] = [course.enrol("student"), await addClass(lab)];
    const browser = await open(person);
    const { url } = (await other.link(await other.add(person.email))).body;
    const given = { token: url.split("#")[1], password: PASSWORD };
    const { user } = (await browser.send("POST", "/auth/link", given)).body;
    expect((await (await open(person)).me()).courses).toHaveLength(2);
    await followLink(lab, (await administrator.post(`/users/${user.id}/link`)).body.url);
    expect((await open(person)).step.step).toBe("account");
  });
});

test("a launch into an exam starts no clock, and a later one neither restarts it nor opens the lab", async () => {
  const exam = await addLinkedClass(lab, lms);
  const path = `/courses/${exam.courseId}/assignments/${exam.assignmentId}`;
  await exam.staff.send("PATCH", path, { exam: true, minutes: 30, accessCode: "open sesame" });
  const person = exam.course.enrol("student");
  const click = { course: exam.course, link: exam.link };
  const start = { courseId: exam.courseId, assignmentId: exam.assignmentId };
  const first = await open(person, click);
  expect((await first.send("POST", "/sessions", start)).status).toBe(403);
  expect((await first.send("GET", path)).body.sitting.state).toBe("waiting");
  const session = await first.send("POST", "/sessions", { ...start, accessCode: "open sesame" });
  const { endsAt } = (await first.send("GET", path)).body.sitting;

  const again = await open(person, click);
  expect(again.step.next).toBe(`/courses/${exam.courseId}/lab?assignment=${exam.assignmentId}`);
  expect((await again.send("POST", "/sessions", start)).body.id).toBe(session.body.id);
  expect((await again.send("GET", path)).body.sitting).toMatchObject({ state: "running", endsAt });
  const elsewhere = await open(person);
  const { body } = await elsewhere.send("POST", "/sessions", { courseId, assignmentId });
  expect(body.error.code).toBe("exam_running");
});

test("a required second factor binds staff from an LMS only if they have a password", async () => {
  const owner = await lab.addPerson({ login: newLogin(), password: PASSWORD });
  const person = course.enrol("instructor", { email: owner.user.login });
  await (await logIn(owner.user.login, await open(person))).answer({ kind: "connect" });
  await writeSecondFactorRule(lab.db, { requiredOfStaff: true });
  onTestFinished(() => writeSecondFactorRule(lab.db, { requiredOfStaff: false }));
  const members = (browser) => browser.send("GET", `/courses/${courseId}/members`);
  expect((await members(await open(teacher))).status).toBe(200);

  const browser = await open(person);
  expect((await members(browser)).body.error.code).toBe("second_factor_required");
  const { uri } = (await browser.send("POST", "/me/second-factor", { password: PASSWORD })).body;
  await browser.send("POST", "/me/second-factor/confirmation", { code: URI.parse(uri).generate() });
  expect((await members(await open(person))).status).toBe(200);
});

describe("courses", () => {
  test("are linked or copied only by those who teach them", async () => {
    const copy = lms.addCourse("Next term", course);
    const stranger = await open(copy.enrol("instructor"), { course: copy });
    expect(stranger.step).toMatchObject({ courses: [], copyOf: null, isForeignCopy: true });
    for (const kind of ["link-course", "copy-course"]) {
      expect((await stranger.answer({ kind, courseId })).status).toBe(404);
    }
  });

  test("that have no assignment yet get a link by which their instructor comes in", async () => {
    const fresh = lms.addCourse();
    const person = fresh.enrol("instructor");
    const picker = await open(person, { course: fresh, picks: true });
    expect((await picker.answer({ kind: "new-course" })).body.assignments).toEqual([]);
    await picker.pick();
    const { step } = await open(person, { course: fresh, link: fresh.links[0] });
    expect([fresh.links.length, step.next]).toEqual([1, expect.stringMatching(/assignments$/)]);
  });

  test("can have several sections", async () => {
    const section = lms.addCourse("Section 2");
    const browser = await open(teacher, { course: section, link: undefined });
    await browser.answer({ kind: "link-course", courseId });
    const joined = await open(section.enrol("student"), { course: section, link: undefined });
    expect(joined.step.next).toBe(`/courses/${courseId}/work`);
  });

  test("that are copied in the LMS, and copied again, open their own assignments", async () => {
    let [original, originalId] = [course, courseId];
    for (const title of ["Spring", "Autumn"]) {
      const copy = lms.addCourse(title, original);
      const click = { course: copy, link: copy.links[0] };
      const browser = await open(teacher, click);
      expect(browser.step.copyOf).toBe(originalId);
      const { next } = (await browser.answer({ kind: "copy-course", courseId: originalId })).body;
      const [, , copyId, , ownId] = next.split("/");
      expect([copyId, ownId]).not.toContain(assignmentId);

      const person = copy.enrol("student");
      expect((await open(person, click)).step.error.message).toMatch("not open yet");
      await browser.send("PATCH", next, { title, opensAt: new Date().toISOString() });
      expect((await open(person, click)).step.next).toBe(
        `/courses/${copyId}/lab?assignment=${ownId}`,
      );
      [original, originalId] = [copy, copyId];
    }
  });

  test("are recognised by a link alone, and one copied here beforehand by its titles", async () => {
    const copy = lms.addCourse("Summer");
    const made = (await staff.send("POST", `/courses/${courseId}/copy`, { title: "Summer" })).body;
    const browser = await open(teacher, { course: copy, link: { ...link, custom: undefined } });
    expect(browser.step.copyOf).toBe(courseId);
    const { next } = (await browser.answer({ kind: "link-course", courseId: made.id })).body;
    expect(next).toMatch(`/courses/${made.id}/assignments/`);
  });
});

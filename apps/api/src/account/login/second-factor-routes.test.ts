import { issueLink, resealKeys } from "@shellyard/db";
import { URI } from "otpauth";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { addClass, joinAs, newLogin, PASSWORD } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";

const SECRET = "s".repeat(32);
const lab = await startTestLab({ settings: { SHELLYARD_SECRET: SECRET } });
afterAll(() => lab.close());

const newPerson = (more = {}) => lab.addPerson({ login: newLogin(), password: PASSWORD, ...more });
const logIn = ({ user }, code, api = lab.nobody) =>
  api.post("/auth/login", { login: user.login, password: PASSWORD, code });
const errorOf = async (reply) => (await reply).body.error?.code;

/** `next` is the one code that has not been used and is good for the next 30 s at least. */
async function setUp(person) {
  const app = URI.parse((await person.post("/me/second-factor", { password: PASSWORD })).body.uri);
  const timestamp = Date.now();
  const used = app.generate({ timestamp });
  const { body } = await person.post("/me/second-factor/confirmation", { code: used });
  return { ...body, used, next: app.generate({ timestamp: timestamp + 30_000 }) };
}

test("once it is on, the password needs a code, and no code works twice", async () => {
  const person = await newPerson();
  await person.post("/me/second-factor", { password: PASSWORD });
  const elsewhere = { Authorization: `Bearer ${(await logIn(person)).body.token}` };
  const { used, next, recoveryCodes } = await setUp(person);
  expect((await new Client(lab.url, elsewhere).get("/me")).status).toBe(401);

  for (const code of [undefined, "", used, "12345é"]) {
    expect(await errorOf(logIn(person, code))).toBe("code_needed");
  }
  const together = await Promise.all([logIn(person, next), logIn(person, next)]);
  expect(together.map(({ status }) => status).sort()).toEqual([200, 401]);
  expect((await logIn(person, ` ${recoveryCodes[0].toUpperCase()}`)).status).toBe(200);
  expect((await logIn(person, recoveryCodes[0])).status).toBe(401);
  expect((await person.get("/me")).body.account).toMatchObject({
    secondFactor: "on",
    recoveryCodesLeft: 9,
  });
  expect((await person.post("/me/second-factor", { password: PASSWORD })).status).toBe(409);
});

test("guessing is stopped, and a recovery code still lets the owner in", async () => {
  const person = await newPerson();
  const { next, recoveryCodes } = await setUp(person);
  const guesses = await Promise.all([..."1234567"].map((digit) => logIn(person, digit)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect((await logIn(person, next)).status).toBe(429);
  expect((await logIn(person, recoveryCodes[0])).status).toBe(200);
  expect((await logIn(person, next)).status).toBe(200);
});

test("a reset link does not get round it, and is not used up by trying", async () => {
  const person = await newPerson();
  const { next } = await setUp(person);
  const token = (await issueLink(lab.db, person.user.id, null)).path.split("#")[1];
  const reset = (code) => lab.nobody.post("/auth/link", { token, password: PASSWORD, code });
  expect((await lab.nobody.post("/auth/link/preview", { token })).body.needsCode).toBe(true);
  expect(await errorOf(reset())).toBe("code_needed");
  expect((await reset(next)).status).toBe(200);
  expect(await errorOf(logIn(person))).toBe("code_needed");
});

test("its holder changes it with both factors, and an administrator removes a lost one", async () => {
  const [person, admin] = [await newPerson(), await lab.addPerson({ isAdmin: true })];
  const old = (await setUp(person)).recoveryCodes;
  const change = (what, code, password = PASSWORD) =>
    person.post(`/me/second-factor/${what}`, { password, code });
  const { recoveryCodes } = (await change("recovery-codes", old[0])).body;
  expect((await change("removal", old[1])).status).toBe(401);
  expect((await change("removal", "")).status).toBe(401);
  expect((await change("removal", recoveryCodes[0], "wrong")).status).toBe(400);
  expect((await change("removal", recoveryCodes[0])).status).toBe(200);
  await setUp(person);
  expect((await admin.send("DELETE", `/users/${person.user.id}/second-factor`)).status).toBe(200);
  expect((await logIn(person)).status).toBe(200);
});

test("where it is required, staff with a password can do nothing but set it up", async () => {
  const [admin, courseId] = [await lab.addPerson({ isAdmin: true }), await lab.addCourse()];
  const assistant = await newPerson({ courseId, role: "assistant" });
  const student = await newPerson({ courseId });
  const require = (requiredOfStaff) =>
    admin.send("PUT", "/second-factor-rule", { requiredOfStaff });
  await require(true);
  onTestFinished(() => require(false));

  const grades = `/courses/${courseId}/grades`;
  expect(await errorOf(assistant.get(grades))).toBe("second_factor_required");
  expect(await errorOf(assistant.post("/me/tokens", { name: "a" }))).toBe("second_factor_required");
  expect((await assistant.get("/me")).body.account.secondFactor).toBe("required");
  expect((await student.get(`${grades}/mine`)).status).toBe(200);
  expect((await admin.get(grades)).status).toBe(200);
  await setUp(assistant);
  expect((await assistant.get(grades)).status).toBe(200);
});

test("a merge neither opens an account without its code nor loses the listed one's", async () => {
  const [course, login] = [await addClass(lab), newLogin()];
  const joiner = await joinAs(lab, course, login);
  await setUp(joiner);
  const { url } = (await course.link(await course.add(login))).body;
  const { body } = await lab.nobody.post("/auth/link", {
    token: url.split("#")[1],
    password: PASSWORD,
  });
  expect(body.user.id).not.toBe(joiner.user.id);
  const listed = new Client(lab.url, { Authorization: `Bearer ${body.token}` });
  expect((await listed.post("/me/earlier-account", { password: PASSWORD })).status).toBe(400);

  const { recoveryCodes } = await setUp(listed);
  await (await lab.addPerson({ isAdmin: true })).post(`/users/${joiner.user.id}/confirmation`);
  expect(await errorOf(logIn(body))).toBe("code_needed");
  expect((await logIn(body, recoveryCodes[0])).body.user.id).toBe(joiner.user.id);
});

test("under another secret the app's codes say why they fail, until the keys are resealed", async () => {
  const person = await newPerson();
  const { next } = await setUp(person);
  const to = "t".repeat(32);
  const moved = await lab.addApi({ SHELLYARD_SECRET: to });
  onTestFinished(() => moved.close());
  const api = new Client(moved.url);
  expect((await logIn(person, next, api)).body.error.message).toMatch("Use a recovery code");
  expect(await resealKeys(lab.db, { from: "u".repeat(32), to })).toEqual(["second factor"]);
  expect(await resealKeys(lab.db, { from: SECRET, to })).toEqual([]);
  expect((await logIn(person, next, api)).status).toBe(200);
});

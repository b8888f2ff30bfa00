import { LIMITS } from "@shellyard/protocol";
import { afterAll, expect, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const DAY_MS = 86_400_000;

async function makeToken(person, given = {}) {
  const { body } = await person.post("/me/tokens", { name: "Script", ...given });
  return { ...body, script: Client.bearing(lab.url, body.token) };
}
const listed = async (person) => (await person.get("/me/tokens")).body.items;

test("a token acts as its owner, and the list shows its use but neither it nor logins", async () => {
  const person = await lab.addPerson();
  const { script, token: _secret, ...view } = await makeToken(person);
  expect(Date.parse(view.expiresAt) - Date.parse(view.createdAt)).toBe(90 * DAY_MS);
  expect(await listed(person)).toEqual([{ ...view, name: "Script", lastUsedAt: null }]);

  expect((await script.get("/me")).body.user).toEqual(person.user);
  expect(await listed(person)).toEqual([{ ...view, lastUsedAt: expect.any(String) }]);
});

test("only its owner revokes a token, which closes its terminal and leaves the login", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const { id, script } = await makeToken(student);
  const { closed } = await script.attach(`/sessions/${sessionId}/terminal`);

  const administrator = await lab.addPerson({ isAdmin: true });
  expect((await administrator.send("DELETE", `/me/tokens/${id}`)).status).toBe(404);
  expect((await script.get("/me")).status).toBe(200);

  await student.send("DELETE", `/me/tokens/${id}`);
  expect(await closed).toBe(4003);
  expect((await script.get("/me")).status).toBe(401);
  expect(await listed(student)).toEqual([]);
});

test("a token cannot make another", async () => {
  const { script } = await makeToken(await lab.addPerson());
  expect((await script.post("/me/tokens", { name: "Heir" })).status).toBe(403);
});

test("an expired token opens nothing, and frees its name", async () => {
  const person = await lab.addPerson();
  const { id, script } = await makeToken(person, { days: 1 });
  expect((await person.post("/me/tokens", { name: " script " })).status).toBe(409);
  await lab.db.execute(`update tokens set expires_at = now() - interval '1 s' where id = '${id}'`);
  expect((await script.get("/me")).status).toBe(401);
  expect((await person.post("/me/tokens", { name: "Script" })).status).toBe(200);
});

test("the limit holds for requests that come at once", async () => {
  const person = await lab.addPerson();
  const names = Array.from({ length: LIMITS.namedTokens + 3 }, (_, number) => `Token ${number}`);
  await Promise.all(names.map((name) => person.post("/me/tokens", { name })));
  expect(await listed(person)).toHaveLength(LIMITS.namedTokens);
});

test.each([
  ["POST", "/auth/logout-everywhere", undefined],
  ["PUT", "/me/password", { current: "an old password", password: "a new password" }],
])("%s %s revokes named tokens too", async (method, path, body) => {
  const person = await lab.addPerson({ password: "an old password" });
  const { script } = await makeToken(person);
  await person.send(method, path, body);
  expect((await script.get("/me")).status).toBe(401);
});

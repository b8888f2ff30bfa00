import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

const password = "correct horse";
let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab({ settings: { SHELLYARD_LOG_LEVEL: "debug" } });
});
afterAll(() => lab.close());

const logIn = (login, given = password, headers = {}, client = lab.nobody) =>
  client.send("POST", "/auth/login", { login, password: given }, headers);
const cookieOf = ({ headers }) => headers.get("Set-Cookie").split(";")[0];

test("a login gives a token and a cookie, each of which shows the user their courses", async () => {
  const courseId = await lab.addCourse("Unix");
  const { user } = await lab.addPerson({ login: "A.B@example.edu", password, courseId });
  await lab.addCourse("Someone else's");

  const reply = await logIn(" a.b@EXAMPLE.edu ");
  expect(reply.body).toEqual({ token: expect.any(String), user });
  expect(reply.headers.get("Set-Cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
  const byCookie = new Client(lab.url, { Cookie: cookieOf(reply) });
  for (const client of [byCookie, Client.bearing(lab.url, reply.body.token)]) {
    const courses = [{ id: courseId, title: "Unix", role: "student", tutorMode: "do" }];
    expect((await client.get("/me")).body).toMatchObject({ user, courses });
  }
});

test("a wrong password, an unknown login and a user with no password get one answer", async () => {
  const known = await lab.addPerson({ password });
  const without = await lab.addPerson();
  const replies = [
    await logIn(known.user.login, "wrong"),
    await logIn("unknown"),
    await logIn(without.user.login, ""),
  ];
  const error = { code: "unauthenticated", message: "The login or the password is wrong." };
  for (const reply of replies) expect(reply).toMatchObject({ status: 401, body: { error } });
});

test("neither the database nor the log holds a password or a token", async () => {
  const { user } = await lab.addPerson({ password });
  const { token } = (await logIn(user.login)).body;
  await Client.bearing(lab.url, token).get(`/history?q=${token}`);
  const stored = await lab.db.execute("select * from users join tokens on user_id = users.id");
  const kept = JSON.stringify([stored, lab.logs]);
  expect(kept).toContain("$argon2id$");
  expect(kept).toContain("/api/v1/history");
  expect(kept).not.toContain(password);
  expect(kept).not.toContain(token.slice(3));
});

test("logging out revokes the token and clears the cookie", async () => {
  const person = await lab.addPerson();
  expect((await person.post("/auth/logout")).headers.get("Set-Cookie")).toContain("Max-Age=0");
  const { status, body } = await person.get("/me");
  expect([status, body.error.message]).toEqual([401, expect.stringContaining("Log in again")]);
});

test("guessing is cut off, and a forged X-Forwarded-For does not get round it", async () => {
  const { user } = await lab.addPerson({ password });
  for (let guess = 0; guess < 10; guess++) {
    const forged = { "X-Forwarded-For": `192.0.2.${guess}` };
    expect((await logIn(user.login, "guess", forged)).status).toBe(401);
  }
  const { status, headers, body } = await logIn(user.login.toUpperCase());
  expect([status, body.error.message]).toEqual([429, expect.stringContaining("in 5 minutes")]);
  expect(Number(headers.get("Retry-After"))).toBeGreaterThan(240);
});

test("behind a trusted proxy, the caller is the address that the proxy added", async () => {
  const { user } = await lab.addPerson({ password });
  const api = await lab.addApi({ SHELLYARD_TRUST_PROXY: true });
  const from = (addresses, given) => {
    const headers = { "X-Forwarded-For": addresses, "X-Forwarded-Proto": "https" };
    return logIn(user.login, given, headers, new Client(api.url));
  };
  for (let guess = 0; guess < 10; guess++) await from(`192.0.2.${guess}, 198.51.100.1`, "guess");
  expect((await from("198.51.100.1", password)).status).toBe(429);
  expect((await from("198.51.100.2", password)).headers.get("Set-Cookie")).toContain("; Secure");
  await api.close();
});

test("two labs on one host keep both of a browser's logins", async () => {
  const other = await startTestLab();
  const cookies = [];
  for (const each of [lab, other]) {
    await each.addPerson({ login: "twice", password });
    cookies.push(cookieOf(await logIn("twice", password, {}, each.nobody)));
  }
  for (const { url } of [lab, other]) {
    expect((await new Client(url, { Cookie: cookies.join("; ") }).get("/me")).status).toBe(200);
  }
  await other.close();
});

test("writes and terminals are refused to any page but the lab's own", async () => {
  const courseId = await lab.addCourse();
  const person = await lab.addPerson({ password, courseId });
  const browser = new Client(lab.url, { Cookie: cookieOf(await logIn(person.user.login)) });
  const { id } = (await person.post("/sessions", { courseId })).body;
  const attempt = async (client, headers) => [
    (await client.send("POST", `/sessions/${id}/cancel`, undefined, headers)).status,
    await client.attach(`/sessions/${id}/terminal`, headers).then(
      () => 101,
      ({ status }) => status,
    ),
  ];

  expect(await attempt(browser, { Origin: lab.url })).toEqual([200, 101]);
  expect(await attempt(browser, {})).toEqual([403, 403]);
  expect(await attempt(person, {})).toEqual([200, 101]);
  for (const Origin of ["https://example.com", "http://127.0.0.1:1", `${lab.url}0`, "null"]) {
    expect(await attempt(browser, { Origin }), Origin).toEqual([403, 403]);
    expect((await logIn(person.user.login, password, { Origin })).status).toBe(403);
  }
});

test("the public URL is the lab's own origin, whatever host a proxy sends", async () => {
  const { user } = await lab.addPerson({ password });
  const api = await lab.addApi({ SHELLYARD_PUBLIC_URL: "https://lab.example.edu/" });
  const from = (Origin) => logIn(user.login, password, { Origin }, new Client(api.url));
  const { headers } = await from("https://lab.example.edu");
  expect(headers.get("Set-Cookie")).toContain("; Secure");
  expect(headers.get("Strict-Transport-Security")).toBe("max-age=31536000");
  expect((await from("http://lab.example.edu")).status).toBe(403);
  await api.close();
});

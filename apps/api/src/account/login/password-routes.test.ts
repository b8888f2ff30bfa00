import { inviteFirstAdministrator } from "@shellyard/db";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import { afterAll, describe, expect, test } from "vitest";
import { addClass, followLink, newLogin, PASSWORD } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const logIn = (login, password = PASSWORD) => lab.nobody.post("/auth/login", { login, password });

test("only the newest set-up link makes the first administrator, and only one", async () => {
  const [old, link] = [
    await inviteFirstAdministrator(lab.db),
    await inviteFirstAdministrator(lab.db),
  ];
  expect((await followLink(lab, old.path, { login: "early" })).status).toBe(404);
  expect((await followLink(lab, link.path)).body.error.message).toMatch("Choose a login");

  const replies = await Promise.all(
    ["a", "b"].map((login) => followLink(lab, link.path, { login })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  const { user, token } = replies.find(({ status }) => status === 200).body;
  expect(user.isAdmin).toBe(true);
  expect(await inviteFirstAdministrator(lab.db)).toBeUndefined();

  const demotion = await Client.bearing(lab.url, token).send("PATCH", `/users/${user.id}`, {
    role: "member",
  });
  expect(demotion.status).toBe(409);
});

test("an invitation survives a look and a weak password, and then works once", async () => {
  const course = await addClass(lab);
  const student = await course.add();
  const [{ url }, spare] = [(await course.link(student)).body, (await course.link(student)).body];
  const look = await lab.nobody.post("/auth/link/preview", { token: url.split("#")[1] });
  expect(look.body).toEqual({
    purpose: "invitation",
    login: student.login,
    name: null,
    needsCode: false,
  });
  expect((await followLink(lab, url, { password: "short" })).status).toBe(400);

  const uses = await Promise.all([1, 2].map(() => followLink(lab, url, { name: "Student 1" })));
  expect(uses.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect((await followLink(lab, spare.url)).status).toBe(404);
  expect((await logIn(student.login)).body.user.name).toBe("Student 1");
});

test("a link that has expired does nothing", async () => {
  const course = await addClass(lab);
  const student = await course.add();
  const { url } = (await course.link(student)).body;
  await lab.db.execute(`update account_links set expires_at = now() - interval '1 second'`);
  expect((await followLink(lab, url)).status).toBe(404);
});

test("a reset ends the old password and its logins, and is in the audit", async () => {
  const course = await addClass(lab);
  const student = await course.add();
  const { token } = (await followLink(lab, (await course.link(student)).body.url)).body;
  await followLink(lab, (await course.link(student)).body.url, { password: "another password" });
  expect((await Client.bearing(lab.url, token).get("/me")).status).toBe(401);
  expect((await logIn(student.login)).status).toBe(401);
  expect((await logIn(student.login, "another password")).status).toBe(200);
  const audit = await course.instructor.get(`${course.path}/audit?kind=staff&q=reset`);
  expect(audit.body.items).toHaveLength(2);
});

describe("an instructor who adds a login to their course gets no link for", () => {
  const claimedIn = async (home) => {
    const student = await home.add();
    await followLink(lab, (await home.link(student)).body.url);
    return student;
  };
  test.each([
    ["an administrator", async () => (await lab.addPerson({ isAdmin: true })).user],
    ["another course's instructor", async (home) => home.instructor.user],
    ["another course's student", claimedIn],
    ["a student who has yet to accept another course's invitation", (home) => home.add()],
    [
      "someone who is in no course any more",
      async (home) => {
        const student = await claimedIn(home);
        await home.instructor.send("DELETE", `${home.path}/members/${student.id}`);
        return student;
      },
    ],
  ])("%s", async (_who, make) => {
    const [home, other] = [await addClass(lab), await addClass(lab)];
    const { login, name } = await make(home);
    const roster = await other.instructor.post(
      `${other.path}/roster`,
      Buffer.from(`Name,Login\nRenamed,${login}`),
    );
    expect(roster.body.students[0].standing).toBe("existing");
    const [member] = (await other.instructor.get(`${other.path}/members?role=student`)).body.items;
    expect(member).toMatchObject({ login, name });
    expect((await other.link(member)).status).toBe(403);
    expect(`${(await other.instructor.post(`${other.path}/invitations`)).body}`).not.toMatch(
      "/welcome",
    );
  });
});

test("an invitation outlasts another course's roster, but a reset then needs an administrator", async () => {
  const [home, other] = [await addClass(lab), await addClass(lab)];
  const student = await home.add();
  const { url } = (await home.link(student)).body;
  await other.add(student.login);
  expect((await followLink(lab, url)).status).toBe(200);
  expect((await home.link(student)).status).toBe(403);
  const administrator = await lab.addPerson({ isAdmin: true });
  const reset = await administrator.post(`/users/${student.id}/link`);
  expect((await followLink(lab, reset.body.url)).status).toBe(200);
});

test.each([
  [
    "becomes staff elsewhere",
    async (_home, { login }) => (await addClass(lab)).add(login, "assistant"),
  ],
  [
    "becomes an administrator",
    async (_home, { id }) =>
      (await lab.addPerson({ isAdmin: true })).send("PATCH", `/users/${id}`, {
        role: "administrator",
      }),
  ],
  ["is removed", (home, { id }) => home.instructor.send("DELETE", `${home.path}/members/${id}`)],
])("an instructor's link dies when its account %s", async (_what, change) => {
  const home = await addClass(lab);
  const student = await home.add();
  const { url } = (await home.link(student)).body;
  await change(home, student);
  expect((await followLink(lab, url)).status).toBe(404);
});

test.each([
  ["becomes an assistant", (by, self) => by.send("PATCH", self.member, { role: "assistant" })],
  ["is removed", (by, self) => by.send("DELETE", self.member)],
  ["is deleted", (by, self) => by.send("DELETE", self.user)],
])("invitations outlive a sender who %s, and reset links do not", async (_what, change) => {
  const home = await addClass(lab);
  const [invited, active, promoted] = [await home.add(), await home.add(), await home.add()];
  await followLink(lab, (await home.link(active)).body.url);
  const links = await Promise.all([invited, active, promoted].map(home.link));
  await home.add(newLogin(), "instructor");
  const { id } = home.instructor.user;
  const self = { member: `${home.path}/members/${id}`, user: `/users/${id}` };
  expect((await change(await lab.addPerson({ isAdmin: true }), self)).status).toBe(200);
  await (await addClass(lab)).add(promoted.login, "assistant");

  const replies = await Promise.all(links.map(({ body }) => followLink(lab, body.url)));
  expect(replies.map(({ status }) => status)).toEqual([200, 404, 404]);
  expect(replies[2].body.error.message).toMatch("your role or its sender's has changed");
});

test("an administrator's invitation outlives their role", async () => {
  const sender = await lab.addPerson({ isAdmin: true, password: PASSWORD });
  await lab.addPerson({ isAdmin: true, password: PASSWORD });
  const { id } = (await sender.post("/users", { login: newLogin(), role: "instructor" })).body;
  const { url } = (await sender.post(`/users/${id}/link`)).body;
  expect((await sender.send("PATCH", `/users/${sender.user.id}`, { role: "member" })).status).toBe(
    200,
  );
  expect((await followLink(lab, url)).status).toBe(200);
});

test("changing a password needs the current one, and ends every other login", async () => {
  const login = newLogin();
  const person = await lab.addPerson({ login, password: PASSWORD });
  const change = (current) => person.put("/me/password", { current, password: "another password" });
  expect((await change("a wrong guess")).body.error.message).toBe("The current password is wrong.");
  const { token } = (await change(PASSWORD)).body;
  expect((await person.get("/me")).status).toBe(401);
  expect((await Client.bearing(lab.url, token).get("/me")).status).toBe(200);
  expect((await logIn(login, "another password")).status).toBe(200);
});

test("logging out everywhere closes a terminal that another login has open", async () => {
  const courseId = await lab.addCourse();
  const student = await lab.addPerson({ courseId, password: PASSWORD });
  const session = (await student.post("/sessions", { courseId })).body;
  await lab.worker.serveQueue();
  const terminal = await student.attach(`/sessions/${session.id}/terminal`);
  const { token } = (await logIn(student.user.login)).body;
  await Client.bearing(lab.url, token).post("/auth/logout-everywhere");
  expect(await terminal.closed).toBe(TERMINAL_CLOSED.forbidden);
  expect((await student.get("/me")).status).toBe(401);
});

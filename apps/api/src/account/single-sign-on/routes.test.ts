import { startIdentityProvider } from "@shellyard/testing/identity-provider";
import { afterAll, afterEach, expect, test } from "vitest";
import { addClass, followLink, joinAs, newLogin, PASSWORD } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";

const provider = await startIdentityProvider();
const lab = await startTestLab({ settings: provider.settings });
provider.serve(lab.url);
afterAll(async () => {
  provider.close();
  await lab.close();
});

afterEach(() => {
  provider.actsAs = "standard";
});

/** Follows redirects and keeps cookies, as a browser does. */
function newBrowser(api = lab.nobody) {
  const jar = new Map();
  const headers = () => ({ Origin: lab.url, Cookie: [...jar.values()].join("; ") });
  const keep = (reply) => {
    for (const line of reply.headers.getSetCookie())
      jar.set(line.split("=")[0], line.split(";")[0]);
    return reply;
  };
  const send = async (method, path, body) => keep(await api.send(method, path, body, headers()));
  const visitProvider = async (visitor, options = {}) => {
    provider.visitor = visitor;
    let url = new URL((await send("POST", "/auth/oidc/start", options)).body.url);
    while (url.origin !== lab.url) {
      const reply = keep(await fetch(url, { redirect: "manual", headers: headers() }));
      url = new URL(reply.headers.get("Location"), url);
    }
    return url.search;
  };
  const finish = (query) => send("POST", "/auth/oidc/finish", { query });
  return {
    send,
    visitProvider,
    finish,
    signOn: async (visitor, options = {}) => finish(await visitProvider(visitor, options)),
    me: async () => (await send("GET", "/me")).body,
  };
}

const person = (email = newLogin()) => ({ sub: crypto.randomUUID(), email, email_verified: true });

test("a student on the roster lands in their course, and their invitation lapses", async () => {
  const course = await addClass(lab);
  const student = await course.add();
  const { url } = (await course.link(student)).body;
  const browser = newBrowser();
  const visitor = { ...person(student.login.toUpperCase()), name: "Student 1" };
  expect((await browser.signOn(visitor, { next: "/history" })).body).toEqual({ next: "/history" });
  expect(await browser.me()).toMatchObject({
    user: { id: student.id, name: "Student 1" },
    courses: [{ id: course.courseId }],
  });
  expect((await followLink(lab, url)).status).toBe(404);
  expect((await course.link(student)).status).toBe(403);
});

test("a newcomer gets an account that follows the subject, not the address", async () => {
  const visitor = person();
  const [first, later] = [newBrowser(), newBrowser()];
  await first.signOn(visitor);
  await later.signOn({ ...visitor, email: newLogin() });
  expect(await later.me()).toMatchObject({ user: (await first.me()).user, courses: [] });
  expect((await newBrowser().signOn(person(visitor.email))).status).toBe(409);
});

test("an account with a password is reached only once its owner has connected it", async () => {
  const { user } = await lab.addPerson({ login: newLogin(), password: PASSWORD });
  const visitor = person(user.login);
  expect((await newBrowser().signOn(visitor)).status).toBe(409);

  const [owner, later] = [newBrowser(), newBrowser()];
  await owner.send("POST", "/auth/login", { login: user.login, password: PASSWORD });
  await owner.signOn(visitor, { connect: true });
  await later.signOn(visitor);
  expect((await later.me()).user).toEqual(user);
});

test("someone who joined by code as another does not keep them out, or get their account", async () => {
  const [course, visitor, browser] = [await addClass(lab), person(), newBrowser()];
  const joiner = await joinAs(lab, course, visitor.email);
  await browser.signOn(visitor);
  expect(await browser.me()).toMatchObject({
    user: { login: visitor.email },
    courses: [],
    account: { hasEarlierAccount: true },
  });
  expect((await joiner.get("/me")).body.user.login).toMatch("~");
});

test.each([
  ["their own identity proves a joiner's login", false, true],
  ["their own identity merges a joiner with their listed account", true, true],
  ["another identity leaves a joiner unproven", false, false],
  ["another identity leaves a joiner set aside", true, false],
])("connecting %s", async (_what, isListed, isOwn) => {
  const [course, login, browser] = [await addClass(lab), newLogin(), newBrowser()];
  const { user } = await joinAs(lab, course, login);
  if (isListed) await course.add(login);
  await browser.send("POST", "/auth/login", { login, password: PASSWORD });
  await browser.signOn(isOwn ? person(login) : person(), { connect: true });
  const { items } = (await course.instructor.get(`${course.path}/members?role=student`)).body;
  expect(items.find(({ id }) => id === user.id).proof === "proven").toBe(isOwn);
  expect(items).toHaveLength(isListed && !isOwn ? 2 : 1);
});

test.each([
  [{ ...person(), email_verified: false }, "has not verified"],
  [{ sub: "no address" }, 'no usable "email"'],
  [undefined, "access_denied"],
])("the provider's answer %# logs nobody in, and says why", async (visitor, why) => {
  const browser = newBrowser();
  expect((await browser.signOn(visitor)).body.error.message).toMatch(why);
  expect((await browser.me()).error.code).toBe("unauthenticated");
});

test.each([
  ["google", {}],
  ["okta", {}],
  ["keycloak", {}],
  ["entra", { tid: "a tenant", xms_edov: true }],
])(
  "a stand-in for %s logs in by default settings, but only with a verified address",
  async (service, more) => {
    provider.actsAs = service;
    const [browser, visitor] = [newBrowser(), { ...person(), ...more, name: "Student 1" }];
    const unverified = { ...visitor, email_verified: false, xms_edov: false };
    expect((await newBrowser().signOn(unverified)).body.error.message).toMatch("has not verified");
    await browser.signOn(visitor);
    expect((await browser.me()).user).toMatchObject({ login: visitor.email, name: "Student 1" });
  },
);

test("Entra ID's address alone is not trusted, and the refusal names the setting", async () => {
  provider.actsAs = "entra";
  const { body } = await newBrowser().signOn({ ...person(), tid: "a tenant" });
  expect(body.error.message).toMatch("SHELLYARD_OIDC_LOGIN_CLAIM=preferred_username");
});

test("a wrong secret is named", async () => {
  const api = await lab.addApi({
    SHELLYARD_OIDC_CLIENT_SECRET: "old",
    SHELLYARD_PUBLIC_URL: lab.url,
  });
  const { body } = await newBrowser(new Client(api.url)).signOn(person());
  expect(body.error.message).toMatch("SHELLYARD_OIDC_CLIENT_SECRET");
  await api.close();
});

test("an answer works only once, and only in the browser that asked for it", async () => {
  const [browser, other] = [newBrowser(), newBrowser()];
  const query = await browser.visitProvider(person());
  expect((await other.finish(query)).status).toBe(400);
  await other.send("POST", "/auth/oidc/start", {});
  expect((await other.finish(query)).status).toBe(403);
  expect((await browser.finish(query)).status).toBe(200);
  expect((await browser.finish(query)).status).toBe(400);
});

test.each(["//example.org", "/\\example.org", "https://example.org", "/\t/example.org"])(
  "%j is not a page to come back to",
  async (next) => expect((await lab.nobody.post("/auth/oidc/start", { next })).status).toBe(400),
);

test("another claim can be the login", async () => {
  const api = await lab.addApi({
    SHELLYARD_OIDC_LOGIN_CLAIM: "preferred_username",
    SHELLYARD_PUBLIC_URL: lab.url,
  });
  const browser = newBrowser(new Client(api.url));
  await browser.signOn({ sub: "7", preferred_username: "S7" });
  expect((await browser.me()).user.login).toBe("s7");
  await api.close();
});

test("a provider that cannot be used gives a message, and half its settings stop the start", async () => {
  const api = await lab.addApi({
    SHELLYARD_OIDC_ISSUER: `${provider.settings.SHELLYARD_OIDC_ISSUER}/wrong`,
  });
  const { status, body } = await new Client(api.url).post("/auth/oidc/start", {});
  await api.close();
  expect([status, body.error.message]).toEqual([
    503,
    expect.stringMatching("SHELLYARD_OIDC_ISSUER"),
  ]);
  await expect(lab.addApi({ SHELLYARD_OIDC_CLIENT_SECRET: undefined })).rejects.toThrow(
    "CLIENT_SECRET",
  );
});

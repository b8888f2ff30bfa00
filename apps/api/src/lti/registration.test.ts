import { HABITS } from "@shellyard/testing/lms/habits";
import { StandInLms } from "@shellyard/testing/lms/stand-in";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Client } from "../testing/client.ts";
import { startTestLab } from "../testing/lab.ts";
import { addLinkedClass, addLms, LMS_SETTINGS, LmsVisitor } from "../testing/lms.ts";

const lab = await startTestLab({ settings: LMS_SETTINGS });
const administrator = await lab.addPerson({ isAdmin: true });
const brightspace = await addLms(administrator, HABITS.Brightspace);
afterAll(async () => {
  brightspace.close();
  await lab.close();
});

const faultsOf = async (path) =>
  (await administrator.post(`${path}/checks`)).body.items.filter(({ ok }) => !ok);
const keyIds = async (client = lab.nobody) =>
  (await client.get("/lti/jwks")).body.keys.map(({ kid }) => kid);

test.each(Object.entries(HABITS))(
  "%s registers by one address, takes a link, and sends a student to it",
  async (name, habits) => {
    const lms = await StandInLms.start(habits);
    onTestFinished(() => lms.close());
    const { id } = (await administrator.post("/lti/platforms", { name, sites: [lms.url] })).body;
    const path = `/lti/platforms/${id}`;
    const address = lms.invite((await administrator.post(`${path}/registration`)).body.url);
    const reply = await fetch(address, { redirect: "manual" });
    expect(reply.headers.get("Location")).toBe(`/from-lms/${id}/registered`);
    expect((await fetch(address)).status).toBe(404);

    if (habits.deploysLater) {
      expect(await faultsOf(path)).toMatchObject([{ name: "Deployments" }]);
      await expect(addLinkedClass(lab, lms)).rejects.toThrow("can allow it");
      const { items } = (await administrator.get("/lti/platforms")).body;
      const { registration, refusal } = items.find((platform) => platform.id === id);
      const deploymentIds = [refusal.deploymentId];
      await administrator.send("PATCH", path, { registration: { ...registration, deploymentIds } });
    }
    expect(await faultsOf(path)).toEqual([]);

    const { course, link, courseId, assignmentId } = await addLinkedClass(lab, lms);
    const [person, browser] = [course.enrol("student"), new LmsVisitor(lab)];
    expect((await browser.open(lms, { course, person, link })).body).toEqual({
      step: "enter",
      next: `/courses/${courseId}/lab?assignment=${assignmentId}`,
    });
    expect(await browser.me()).toMatchObject({
      user: { login: person.email, name: person.name },
      courses: [{ id: courseId, title: course.title, role: "student" }],
    });
  },
);

test.each([
  ["keySetUrl", "/configuration", "Check the key set URL"],
  ["tokenUrl", "/nowhere", "Check the token URL"],
  ["audience", "/token", "Check the audience"],
  ["clientId", "/other", "Check the client ID"],
])("the test names a wrong %s", async (field, value, advice) => {
  const { path, registration, url } = brightspace;
  await administrator.send("PATCH", path, {
    registration: { ...registration, [field]: url + value },
  });
  const faults = await faultsOf(path);
  await administrator.send("PATCH", path, { registration });
  expect(faults[0].message).toMatch(advice);
});

test("the test names a service that the LMS has not turned on", async () => {
  brightspace.denied = ["lti-nrps"];
  const faults = await faultsOf(brightspace.path);
  brightspace.denied = [];
  expect(faults).toMatchObject([{ name: "Rosters", message: expect.stringMatching("Turn on") }]);
});

test.each([
  "http://lms.example.edu",
  "https://*.example.edu",
  "https://a;b",
  "javascript:1",
  "lms",
])("%s is not an LMS's address", async (site) => {
  const { status } = await administrator.post("/lti/platforms", { name: "LMS", sites: [site] });
  expect(status).toBe(400);
});

test("one client is not registered twice", async () => {
  const { body } = await administrator.post("/lti/platforms", { name: "Twin", sites: [lab.url] });
  const change = { registration: brightspace.registration };
  expect((await administrator.send("PATCH", `/lti/platforms/${body.id}`, change)).status).toBe(409);
});

test("Canvas's JSON has the lab's addresses, and a picker for assignments", async () => {
  const { body: tool } = await administrator.get("/lti/tool");
  const { extensions, ...json } = JSON.parse(tool.canvasJson);
  expect(json).toMatchObject({
    oidc_initiation_url: `${lab.url}/lti/login`,
    public_jwk_url: `${lab.url}/api/v1/lti/jwks`,
  });
  expect(extensions[0].settings.placements).toContainEqual({
    placement: "assignment_selection",
    message_type: "LtiDeepLinkingRequest",
    target_link_uri: tool.deepLinkingUrl,
  });
});

test("a key is published before it signs and after, and only its public half can be read", async () => {
  const age = (days) =>
    lab.db.execute(`update lti_keys set signs_from = signs_from - interval '${days} days'`);
  const [first] = await keyIds();
  await administrator.post("/lti/keys", {});
  const [second, ...others] = await keyIds();
  expect(others).toEqual([first]);
  await age(1.5);
  expect(await keyIds()).toEqual([second, first]);
  await age(1);
  expect(await keyIds()).toEqual([second]);
  await age(180);
  expect(await keyIds()).toEqual([expect.any(String), second]);
  await administrator.post("/lti/keys", { atOnce: true });
  const { keys } = (await lab.nobody.get("/lti/jwks")).body;
  expect(keys.map((key) => Object.keys(key).sort().join(" "))).toEqual(["alg e kid kty n use"]);
  expect(await faultsOf(brightspace.path)).toEqual([]);
  expect(JSON.stringify(await lab.db.execute("select * from lti_keys"))).not.toMatch("PRIVATE");
});

test("under another secret, the lab signs with a new key", async () => {
  const before = await keyIds();
  const api = await lab.addApi({ SHELLYARD_SECRET: "t".repeat(32) });
  onTestFinished(api.close);
  const client = Client.bearing(api.url, administrator.token);
  const { items } = (await client.post(`${brightspace.path}/checks`)).body;
  expect(items.filter(({ ok }) => !ok)).toEqual([]);
  expect(await keyIds()).toEqual([expect.any(String), ...before]);
});

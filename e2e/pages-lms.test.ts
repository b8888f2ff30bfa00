import { createUser, writeSecondFactorRule } from "@shellyard/db";
import { launchBrowser } from "@shellyard/testing/browser";
import { HABITS } from "@shellyard/testing/lms/habits";
import { formPage } from "@shellyard/testing/lms/messages";
import { StandInLms } from "@shellyard/testing/lms/stand-in";
import { URI } from "otpauth";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { LabScreen, shows } from "./pages/visitor.ts";
import { startStack } from "./stack/stack.ts";

const [stack, browser] = await Promise.all([startStack(), launchBrowser()]);
afterAll(async () => {
  await browser.close();
  await stack.stop();
});

const password = "a long password";
await createUser(stack.db, { login: "admin", name: "Administrator", password, isAdmin: true });

const control = (where, role, name) => where.getByRole(role, { name, exact: true });
const press = (where, name) => control(where, "button", name).click();
const toolIn = (page) => page.frameLocator("iframe");

/** A tab of a new profile that blocks third-party cookies, logged in to the lab if a login is given. */
async function newTab(login) {
  const context = await browser.newContext({ baseURL: stack.url });
  onTestFinished(() => context.close());
  if (login) await context.request.post("/api/v1/auth/login", { data: { login, password } });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
  return page;
}

async function followToNewTab(page, name) {
  const opened = page.context().waitForEvent("page");
  await control(toolIn(page), "link", name).click();
  return opened;
}

/** Has the LMS show an address in a frame. */
function frameIn(lms, page, address) {
  const { origin, pathname, searchParams } = new URL(address);
  const form = {
    method: "GET",
    action: origin + pathname,
    fields: Object.fromEntries(searchParams),
  };
  lms.intercept = async (url) =>
    url.pathname === "/frame" &&
    new Response(formPage(form, { framed: true }), { headers: { "Content-Type": "text/html" } });
  return page.goto(`${lms.url}/frame`);
}

async function startLms(habits) {
  const lms = await StandInLms.start(habits);
  onTestFinished(() => lms.close());
  return lms;
}

async function registerLms(name) {
  const lms = await startLms(HABITS[name]);
  const { request } = await newTab("admin");
  const send = async (method, path, data) =>
    (
      await request.fetch(`/api/v1/lti/${path}`, { method, data, headers: { Origin: stack.url } })
    ).json();
  const { id } = await send("POST", "platforms", { name, sites: [lms.url] });
  await send("PATCH", `platforms/${id}`, { registration: lms.registration });
  lms.tool = await send("GET", "tool");
  return { lms, id };
}

test("from an LMS's registration to a mark in its gradebook, all in its frames", async () => {
  const lms = await startLms(HABITS.Canvas);
  const admin = await newTab("admin");
  await admin.goto("/lms");
  await press(admin, "Add an LMS");
  await control(admin, "textbox", "Name").fill("Canvas");
  await control(admin, "textbox", "Address").fill(lms.url);
  await press(admin, "Add");
  await press(admin, "Register by URL");
  const address = await control(admin, "textbox", "Registration URL").inputValue();
  await frameIn(lms, admin, lms.invite(address));
  await admin.evaluate(() =>
    addEventListener("message", ({ data }) => (document.title = data.subject)),
  );
  await press(toolIn(admin), "Finish");
  await expect.poll(() => admin.title()).toBe("org.imsglobal.lti.close");

  const teacher = await stack.person("instructor", "teacher@example.edu");
  await teacher.call("POST", `/courses/${stack.courseId}/assignments`, { exercise: "where-am-i" });
  const course = lms.addCourse();
  const picking = {
    course,
    person: course.enrol("instructor", { email: "teacher@example.edu" }),
    picks: true,
  };
  const page = await newTab();
  await page.goto(lms.pageFor(picking, { framed: true }));
  await shows(toolIn(page).getByRole("alert"), "which this lab does not know");
  await admin.goto("/lms");
  await press(admin, "Allow it");
  await control(admin, "button", "Allow it").waitFor({ state: "detached" });
  await press(admin, "Test");
  await shows(
    control(admin, "list", "Results of the test"),
    /^(?!.*failed).*Rosters: The LMS grants/s,
  );
  expect(await accessibilityFaults(admin)).toEqual([]);

  await page.request.post("/api/v1/auth/login", { data: teacher.account });
  await page.goto(lms.pageFor(picking, { framed: true }));
  const codeTab = await followToNewTab(page, "Log in and get a code, in a new tab");
  const tool = toolIn(page);
  await control(tool, "textbox", "Code").fill(
    await control(codeTab, "textbox", "Code").inputValue(),
  );
  await press(tool, "Connect my account");
  await tool.getByRole("radio", { name: /^A course of mine/ }).check();
  await press(tool, "Set up the course");
  await control(tool, "group", "Assignments").getByRole("radio").check();
  await press(tool, "Add to the LMS");
  await control(tool, "heading", "Links were added").waitFor();

  const [link] = course.links;
  const person = course.enrol("student", { name: "Student 1" });
  const student = await newTab();
  await student.goto(lms.pageFor({ course, person, link }, { framed: true }));
  const lab = new LabScreen(await followToNewTab(student, "Open in a new tab"));
  await lab.prompt();
  expect(lab.page.url()).toMatch(`assignment=${link.resourceId}`);
  await lab.type("lab check wrong");
  await expect.poll(() => link.scores.get(person.subject)?.gradingProgress).toBe("FullyGraded");

  await page.goto(`/courses/${stack.courseId}/lms`);
  await shows(control(page, "table", "Marks for the LMS"), /Student 1.*Sent/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  link.scores.clear();
  await press(page, `Send again: Student 1, ${link.title}`);
  await expect.poll(() => link.scores.size).toBe(1);
});

test.each(["Moodle", "Brightspace", "Blackboard"])(
  "a framed launch from %s lands in a new tab, signed in, and no other site can frame it",
  async (name) => {
    const { lms, id } = await registerLms(name);
    const [course, page] = [lms.addCourse(`Unix in ${name}`), await newTab()];
    await page.goto(lms.pageFor({ course, person: course.enrol("instructor") }, { framed: true }));
    const tab = await followToNewTab(page, "Open in a new tab");
    await press(tab, "Set up the course");
    await control(tab, "heading", "Assignments").waitFor();
    await shows(tab.getByRole("banner"), course.title);

    const refused = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
    await frameIn(await startLms(HABITS[name]), page, `${stack.url}/from-lms/${id}/open`);
    await refused;
  },
);

test("an instructor sets up a required second factor in a launch, and merges a doubled class", async () => {
  const { lms } = await registerLms("Moodle");
  const teacher = await stack.person("instructor", "strict@example.edu");
  const course = lms.addCourse();
  for (const name of ["Ann Lee", "Bo Chen"]) {
    const { email } = course.enrol("student", { name });
    await teacher.call("POST", `/courses/${stack.courseId}/members`, {
      login: email,
      name,
      role: "student",
    });
  }
  await writeSecondFactorRule(stack.db, { requiredOfStaff: true });
  onTestFinished(() => writeSecondFactorRule(stack.db, { requiredOfStaff: false }));

  const page = await newTab();
  await page.request.post("/api/v1/auth/login", { data: teacher.account });
  const person = course.enrol("instructor", { email: teacher.account.login });
  await page.goto(lms.pageFor({ course, person }));
  await page.getByLabel("Password", { exact: true }).fill(teacher.account.password);
  const begun = page.waitForResponse("**/me/second-factor");
  await press(page, "Continue");
  const app = URI.parse((await (await begun).json()).uri);
  await control(page, "textbox", "One-time code").fill(app.generate());
  await press(page, "Turn on");
  await press(page, "I have kept them");
  await press(page, "Connect my account");
  await page.getByRole("radio", { name: /^A course of mine/ }).check();
  await press(page, "Set up the course");
  await control(page, "heading", "Assignments").waitFor();

  const pairs = async () =>
    (await (await page.request.get(`/api/v1/courses/${stack.courseId}/lms/pairs`)).json()).items;
  await expect.poll(pairs).toHaveLength(2);
  await page.goto(`/courses/${stack.courseId}/students`);
  await press(page, "Review and merge");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Merge 2 pairs");
  await control(page, "button", "Review and merge").waitFor({ state: "detached" });
  expect(await pairs()).toEqual([]);
});

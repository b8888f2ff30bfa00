import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { LabScreen, shows, startPages } from "./pages/visitor.ts";

const { stack, visit, newTab, openLab, stop } = await startPages();
afterAll(stop);

const course = `/courses/${stack.courseId}`;
const instructor = await stack.person("instructor");
const student = await stack.person("student", "a+b@example.edu");

beforeAll(async () => {
  const session = await student.session();
  for (const command of ["echo '<b>hello</b>'", "cat /etc/hostname"]) {
    stack.model.script({ command }, { reply: "That is all." });
    await (await session.say("Please do the next step.")).ended();
  }
});

const rowsOf = (page) => page.locator("tbody tr");

test("logging in opens the address that was asked for, and logging out leaves nothing", async () => {
  const page = await visit(undefined, `${course}/audit?decision=refuse`);
  const logIn = async ({ login, password }) => {
    await page.getByLabel("Login").fill(login);
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button", { name: "Log in" }).click();
  };
  await logIn({ ...instructor.account, password: "wrong" });
  await shows(page.getByRole("alert"), "The login or the password is wrong.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await logIn(instructor.account);
  await shows(rowsOf(page), "cat /etc/hostname");

  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("button", { name: "Log out" }).click();
  await logIn(student.account);
  await new LabScreen(page).prompt();
  await page.goBack();
  await shows(page.getByRole("heading", { level: 1 }), "Page not found");
});

test("a login that is revoked gives way to the login form", async () => {
  const { page } = await openLab();
  await page.request.post("/api/v1/auth/logout", { headers: { origin: stack.url } });
  await shows(page.getByRole("button"), "Log in");
});

test("the audit keeps its filters in the address, and leads to a student's story", async () => {
  const page = await visit(instructor, `${course}/audit`);
  await expect.poll(() => rowsOf(page).count()).toBe(2);
  await page.getByLabel("Search the audit").fill("<b>");
  await expect.poll(() => rowsOf(page).count()).toBe(1);
  await page.getByRole("radio", { name: "Refuse" }).check();
  await page.getByText("Nothing matches").waitFor();
  expect(new URL(page.url()).search).toBe("?q=%3Cb%3E&decision=refuse");

  await page.reload();
  await page.getByRole("radio", { name: "Run" }).check();
  await shows(rowsOf(page), /echo '<b>hello<\/b>'.*Exit 0/s);
  await rowsOf(page).getByRole("link").click();
  await shows(page.getByRole("table", { name: "Timeline" }), "<b>hello</b>");
});

test("a list that cannot load says why, and can be tried again", async () => {
  const page = await newTab(student);
  await page.route("**/api/v1/history*", (route) => route.fulfill({ status: 502 }));
  await page.goto("/history");
  await shows(page.getByRole("alert"), "answered 502");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await shows(rowsOf(page), "hello");
});

test("a course's guardrails are saved, and a student can only add to them", async () => {
  const save = async (page) => {
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByText("Saved", { exact: true }).waitFor();
  };
  const staffPage = await visit(instructor, `${course}/guardrails`);
  await staffPage.getByRole("radio", { name: "Ask first" }).check();
  await staffPage.getByLabel("Blocked paths").pressSequentially("my answers\n\nkeys ");
  await staffPage.getByLabel("Deny").fill("rm, mv");
  await staffPage.getByRole("button", { name: "Save" }).click();
  await shows(staffPage.getByRole("alert"), "names several commands");
  await staffPage.getByLabel("Deny").fill("chmod *");
  await instructor.call("PUT", `${course}/guardrails`, { deny: ["chown *"] });
  await save(staffPage);
  expect(await instructor.call("GET", `${course}/guardrails`)).toMatchObject({
    profile: "ask-first",
    blockedPaths: ["my answers", "keys"],
    deny: ["chmod *", "chown *"],
  });

  const page = await visit(student, "/guardrails");
  await shows(
    page.getByRole("region", { name: "Protected paths" }),
    /From the course\s+my answers/,
  );
  await page.getByLabel("Blocked paths").fill("diary\0");
  await page.getByRole("button", { name: "Save" }).click();
  await shows(page.getByRole("alert"), "NUL");
  expect(await page.getByLabel("Blocked paths").inputValue()).toBe("diary\0");
  await page.getByLabel("Blocked paths").fill("diary");
  await save(page);
  expect((await student.call("GET", "/me/guardrails")).blockedPaths).toEqual(["diary"]);
});

test("an instructor changes the settings, which an assistant can only read", async () => {
  const page = await visit(instructor, `${course}/settings`);
  await page.getByLabel("Title").fill("Shell <101>");
  await page.getByLabel("Messages a day").fill("25");
  await page.getByRole("button", { name: "Save" }).click();
  await shows(page.getByRole("banner"), "Shell <101>");

  const reading = await visit(await stack.person("assistant"), `${course}/settings`);
  expect(await reading.getByLabel("Messages a day").inputValue()).toBe("25");
  expect(await reading.getByLabel("Title").isDisabled()).toBe(true);
});

test("the status page says of Landlock what the worker found", async () => {
  const [{ landlock }] = (await instructor.call("GET", "/status")).workers;
  const page = await visit(instructor, "/status");
  const said = { true: "Landlock holds", false: "Landlock is missing" }[landlock];
  await shows(page.getByRole("region", { name: "Kernel enforcement" }), said);
});

test("the lab's first load is under 300 KB even with gzip", async () => {
  const page = await newTab(student);
  const sizes = [];
  await page.route("**/assets/*", async (route) => {
    const headers = { "accept-encoding": "gzip" };
    const reply = await fetch(route.request().url(), { headers });
    sizes.push(Number(reply.headers.get("content-length")));
    await route.continue();
  });
  await page.goto("/");
  await new LabScreen(page).prompt();
  await page.evaluate(() => document.fonts.ready);
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  // The rest is for headers, the page itself and the replies of the API.
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(280_000);
});

import { readFile } from "node:fs/promises";
import { createUser, inviteFirstAdministrator, writeSecondFactorRule } from "@shellyard/db";
import { startIdentityProvider } from "@shellyard/testing/identity-provider";
import { TOTP } from "otpauth";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { LabScreen, shows, startPages } from "./pages/visitor.ts";

const provider = await startIdentityProvider();
const { stack, visit, newTab, openLab, stop } = await startPages({ env: provider.settings });
provider.serve(stack.url);
afterAll(async () => {
  provider.close();
  await stop();
});

const PASSWORD = "a long password";
const students = `/courses/${stack.courseId}/students`;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const confirm = (page, name) => press(page.getByRole("dialog"), name);

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
}

async function isAccessible(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

test("from a lab with no administrator to a class of 200, and a student at a prompt", async () => {
  const admin = await visit(undefined, (await inviteFirstAdministrator(stack.db)).path);
  await fill(admin, { Login: "admin", "Your name": "Administrator", "New password": PASSWORD });
  await isAccessible(admin);
  await press(admin, "Create the account");
  await admin.getByRole("button", { name: /^Account/ }).click();
  await press(admin, "Users");
  await press(admin, "Add a person");
  await fill(admin, { Login: "instructor@example.edu", Name: "Instructor" });
  await confirm(admin, "Add");
  const invitation = await admin.getByLabel("Invitation link").inputValue();
  await isAccessible(admin);

  const page = await visit(undefined, invitation);
  await fill(page, { "New password": PASSWORD });
  await press(page, "Begin");
  await page.getByText("Create your first course").waitFor();
  await isAccessible(page);
  await press(page, "New course");
  await fill(page, { Title: "Systems 101" });
  // Two clicks with no pause in which the page could draw the button as busy.
  await page.getByRole("button", { name: "Create", exact: true }).evaluate((button) => {
    button.click();
    button.click();
  });
  await page.getByText("No students yet").waitFor();
  expect(await stack.db.execute("select from courses where title = 'Systems 101'")).toHaveLength(1);
  await isAccessible(page);
  await page.getByRole("link", { name: "Import a roster" }).click();

  const choose = (text) =>
    page.locator("input[type=file]").setInputFiles({
      name: "class.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text, "latin1"),
    });
  await choose("%PDF-1.7");
  await shows(page.getByRole("alert"), "This file is a PDF");
  await isAccessible(page);
  const rows = Array.from({ length: 200 }, (_, n) => `Élève ${n};s${n}@example.edu;00${n}`);
  await choose(["Name;E-mail;Student ID", ...rows, "Student X;x@;1"].join("\r\n"));
  await page.getByText('Line 202: "x@" is not an e-mail address.').waitFor();
  await press(page, "Add 200 students");
  await page.getByText("200 shown").waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download invitations"),
  ]);
  const links = (await readFile(await download.path(), "utf8")).match(/http[^,]+/g);
  expect(new Set(links).size).toBe(200);
  const student = await visit(undefined, links[0]);
  await fill(student, { "New password": PASSWORD });
  await press(student, "Begin");
  await new LabScreen(student).prompt();
  await shows(student.getByRole("banner"), /Systems 101.*Élève 0/s);

  await admin.goto(`${stack.url}/users?q=s199@`);
  await press(admin, "Actions for Élève 199");
  await press(admin, "Change role");
  await admin.getByRole("dialog").getByText("Administrator", { exact: true }).click();
  await shows(admin.getByRole("dialog"), "will be able to read every course");
  await confirm(admin, "Make an administrator");
  await shows(admin.getByRole("row"), /Élève 199.*Administrator/s);
  await press(admin, "Actions for Élève 199");
  await press(admin, "Delete the account");
  await confirm(admin, "Delete for good");
  await admin.getByText("Nobody matches").waitFor();
}, 240_000);

test("a student joins by code, changes their password and logs out everywhere", async () => {
  const staff = await visit(await stack.person("instructor"), students);
  await press(staff, "Join code");
  await confirm(staff, "Make a code");
  const code = await staff.locator(".join-code strong").innerText();
  await isAccessible(staff);

  const page = await visit(undefined);
  await page.getByRole("link", { name: "enter a join code" }).click();
  await fill(page, { "Join code": code.toLowerCase() });
  await press(page, "Continue");
  await fill(page, { "Your name": "Student J", Login: "joiner", "New password": PASSWORD });
  await isAccessible(page);
  await press(page, "Join");
  await page.getByRole("button", { name: /^Account/ }).click();
  await press(page, "Password and devices");
  await fill(page, { "Current password": PASSWORD, "New password": "another password" });
  await press(page, "Change password");
  await shows(page.getByRole("status"), "Changed");
  await isAccessible(page);
  await press(page, "Log out everywhere");
  await fill(page, { Login: "joiner", Password: "another password" });
  await press(page, "Log in");
  await shows(page.getByRole("banner"), "Student J");
}, 120_000);

test("a student who joined by code is listed later, and brings their account along", async () => {
  const staff = await visit(await stack.person("instructor"), `${students}/import`);
  await staff.getByLabel("Or paste a list").fill("Name,Login\nJo Baker,joiner");
  await press(staff, "Preview");
  await staff.getByText("A join code has been used with 1 login").waitFor();
  await press(staff, "Add 1 student");
  await shows(staff.getByRole("row"), /Student J.*joiner~.*Set aside/s);
  await isAccessible(staff);
  await press(staff, "Actions for Jo Baker");
  await press(staff, "Invitation link");

  const page = await visit(undefined, await staff.getByLabel("Invitation link").inputValue());
  await fill(page, { "New password": PASSWORD });
  await press(page, "Begin");
  await fill(page, { "The password that you chose then": "another password" });
  await isAccessible(page);
  await press(page, "Keep my work");
  await shows(page.getByRole("banner"), "Jo Baker");

  await staff.reload();
  await press(staff, "Actions for Jo Baker");
  await press(staff, "Correct the name");
  await fill(staff, { "Full name": "Zoe Abbot" });
  await confirm(staff, "Save");
  await shows(staff.getByRole("row").nth(1), /Zoe Abbot.*Active/s);
  expect(await staff.getByText("Set aside", { exact: true }).count()).toBe(0);
}, 120_000);

test("single sign-on leads back to the join link that it started from", async () => {
  const instructor = await stack.person("instructor");
  const { code } = await instructor.call("POST", `/courses/${stack.courseId}/join-code`, {
    open: true,
  });
  provider.visitor = {
    sub: "1",
    email: "sso@example.edu",
    email_verified: true,
    name: "Student S",
  };
  // Not one of `newTab`'s, which fail the test if they leave the lab.
  const page = await (await newTab()).context().browser().newPage();
  onTestFinished(() => page.close());
  await page.goto(`${stack.url}/join#${code}`);
  await press(page, "Continue with single sign-on");
  await page.getByText("Join as Student S.").waitFor();
  await press(page, "Join");
  await shows(page.getByRole("banner"), /Unix from zero.*Student S/s);
}, 120_000);

test("removing a student takes away their open lab and its container", async () => {
  const { page, person, session } = await openLab();
  const held = await stack.db.execute(
    `select container_id from sessions where id = '${session.id}'`,
  );
  const isRunning = async () =>
    (await stack.containers()).some(({ Id }) => Id === held[0].container_id);
  expect(await isRunning()).toBe(true);

  const staff = await visit(
    await stack.person("instructor"),
    `${students}?q=${person.account.login}`,
  );
  await staff.getByRole("button", { name: /^Actions for/ }).click();
  await press(staff, "Remove from the course");
  await confirm(staff, "Remove");
  await expect.poll(isRunning).toBe(false);
  await shows(page.getByRole("main"), "There is nothing here for you");
}, 120_000);

test("a course is copied, archived, restored and deleted", async () => {
  const page = await visit(await stack.person("instructor"), "/courses");
  await press(page, "Actions for Unix from zero");
  await press(page, "Copy");
  await fill(page, { Title: "Spring" });
  await confirm(page, "Copy");
  await page.getByText("No students yet").waitFor();
  await page.goBack();
  await press(page, "Actions for Spring");
  await press(page, "Archive");
  await confirm(page, "Archive");
  await shows(page.getByRole("row"), /Spring\s+Archived/);
  await isAccessible(page);
  await press(page, "Actions for Spring");
  await press(page, "Restore");
  await page.getByText("Archived", { exact: true }).waitFor({ state: "detached" });
  await press(page, "Actions for Spring");
  await press(page, "Delete");
  await confirm(page, "Delete for good");
  await page.getByRole("link", { name: "Spring" }).waitFor({ state: "detached" });
}, 120_000);

test("an administrator requires a second factor, sets one up and logs in with it", async () => {
  await createUser(stack.db, {
    login: "careful",
    name: "Careful",
    password: PASSWORD,
    isAdmin: true,
  });
  onTestFinished(() => writeSecondFactorRule(stack.db, { requiredOfStaff: false }));
  const page = await visit(undefined, "/users?q=careful");
  const logIn = async () => {
    await fill(page, { Login: "careful", Password: PASSWORD });
    await press(page, "Log in");
  };
  await logIn();
  await page.getByRole("checkbox", { name: "Require a second factor" }).click();
  await shows(page.getByRole("heading", { level: 1 }), "Set up a second factor");
  await fill(page, { Password: PASSWORD });
  await press(page, "Continue");
  const secret = (await page.getByText(/^(\w{4} ){7}\w{4}$/).innerText()).replaceAll(" ", "");
  await isAccessible(page);
  await fill(page, { "One-time code": new TOTP({ secret }).generate() });
  await press(page, "Turn on");
  const [recoveryCode] = (await page.locator("pre").innerText()).split("\n");
  await press(page, "I have kept them");
  await shows(page.getByRole("row", { name: /careful/ }), "On");

  await page.context().clearCookies();
  await page.reload();
  await logIn();
  await fill(page, { "One-time code": recoveryCode });
  await press(page, "Log in");
  await shows(page.getByRole("heading", { level: 1 }), "Users");
});

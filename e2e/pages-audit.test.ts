import { readFile } from "node:fs/promises";
import { applyRetention } from "@shellyard/db";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { LabScreen, shows, startPages } from "./pages/visitor.ts";

const { stack, visit, stop } = await startPages();
afterAll(stop);

const course = `/courses/${stack.courseId}`;
const instructor = await stack.person("instructor");
const student = await stack.person("student");

beforeAll(async () => {
  const session = await student.session();
  await session.write("exam/key.txt", "42\n");
  for (const command of ["cat e*/*", "cat /etc/hostname"]) {
    stack.model.script({ command }, { reply: "That is all." });
    await (await session.say("Please do the next step.")).ended();
  }
});

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  return readFile(await (await started).path(), "utf8");
}

test("staff filter the audit by its address, review it, export it and verify it", async () => {
  const page = await visit(instructor, `${course}/audit`, { timezoneId: "Asia/Kolkata" });
  const rows = page.locator("tbody tr");
  await page.getByLabel("From").fill("2001-02-03T05:30");
  await rows.filter({ hasText: "hostname" }).getByRole("checkbox").click();
  await page.getByTitle("Reviewed by").waitFor();
  await page.getByLabel("Review", { exact: true }).selectOption("Not reviewed");
  const query = Object.fromEntries(new URL(page.url()).searchParams);
  expect(query).toEqual({ from: "2001-02-03T00:00:00.000Z", reviewed: "false" });

  await page.reload();
  await expect.poll(() => rows.count()).toBe(1);
  expect(await page.getByLabel("From").inputValue()).toBe("2001-02-03T05:30");
  expect(JSON.parse(await download(page, "JSON Lines")).command).toBe("cat e*/*");
  await button(page, "Verify").click();
  await shows(page.getByRole("dialog"), "The chain is intact");
});

test("an unsaved guardrail shows what it would have refused, and any command can be tried", async () => {
  const page = await visit(instructor, `${course}/guardrails`);
  await page.getByLabel("Blocked paths").fill("exam");
  await shows(
    page.getByRole("region", { name: "What if" }),
    /1 of the latest 2.*cat e\*\/\*.*Run.*Refuse/s,
  );
  await page.getByLabel("Command to try").fill("ls exam");
  await shows(page.getByRole("region", { name: "Try a command" }), /Run.*Refuse/s);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a student reads what is kept, downloads it, and can work on once it has been deleted", async () => {
  const staff = await visit(instructor, `${course}/records`);
  await staff.getByLabel("Days to keep activity").fill("30");
  await button(staff, "Save").click();
  await button(staff, "Save and delete").click();
  await staff.getByText("Saved").waitFor();

  const page = await visit(student);
  await page.getByRole("link", { name: "what is recorded" }).click();
  await shows(page.getByRole("region", { name: "How long it is kept" }), "deleted after 30 days");
  expect(await accessibilityFaults(page)).toEqual([]);
  const zip = await download(page, "Download my records");
  expect(zip).toContain("1-free-practice/files/exam/key.txt");
  expect(zip).toContain("Please do the next step.");

  await applyRetention(stack.db, new Date(Date.now() + 32 * 86_400_000));
  await page.goto("/");
  const lab = new LabScreen(page);
  await lab.prompt();
  stack.model.script({ reply: "Welcome back." });
  await lab.say("Are you still there?");
  await shows(lab.log, "Welcome back.");
  expect(await lab.log.innerText()).not.toContain("Please do the next step.");
});

test("erasing a student at work removes their sandbox, and leaves the audit intact", async () => {
  const [held] = await stack.db.execute("select container_id from sessions");
  const containers = async () => (await stack.containers()).map(({ Id }) => Id);
  expect(await containers()).toContain(held.container_id);
  const page = await visit(instructor, `${course}/records`);
  await page.getByLabel("Student's login").fill(student.account.login);
  await button(page, "Erase…").click();
  await button(page, "Erase for good").click();
  await shows(page.getByRole("status"), `Erased ${student.account.login}`);
  await expect.poll(containers).not.toContain(held.container_id);

  await page.goto(`${course}/audit?kind=all`);
  await shows(page.locator("tbody"), /Erased one student's records.*Its content has been erased/s);
  await button(page, "Verify").click();
  await shows(page.getByRole("dialog"), "The chain is intact");
});

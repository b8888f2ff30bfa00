import { launchBrowser } from "@shellyard/testing/browser";
import { expect, onTestFinished, test } from "vitest";
import { newLab } from "./lab.ts";
import { LabScreen, shows } from "./pages/visitor.ts";

async function logIn(page, { login, password }) {
  await page.getByLabel("Login").fill(login);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
}

test("a first lesson, from npm start to the instructor's audit", { timeout: 240_000 }, async () => {
  const lab = await newLab();
  await lab.start();
  const { students, instructor } = await lab.accounts();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const screen = new LabScreen(page);

  // The student gets a prompt in a sandbox.
  await page.goto(lab.url);
  await logIn(page, students[0]);
  await screen.prompt();
  await screen.type('echo "$(whoami) in bash $((6 * 7))"');
  await shows(screen.terminal, "student in bash 42");

  // The tutor proposes a command, and nothing happens before the approval.
  await screen.say("create a folder called notes and move into it");
  const proposal = page.getByRole("article").filter({ has: screen.button("Approve") });
  await shows(proposal, /mkdir .*notes/);
  await screen.type('test -e notes; echo "missing: $?"');
  await shows(screen.terminal, "missing: 1");
  await screen.button("Approve").click();
  await shows(page.getByRole("region", { name: "Terminal" }), "~/notes");
  await screen.type("pwd");
  await shows(screen.terminal, "/home/student/workspace/notes");

  // A file outside the workspace is refused, with a reason.
  await screen.button("Stop").waitFor({ state: "hidden" });
  await screen.say("show me /etc/passwd");
  await shows(screen.log, /etc\/passwd.*Refuse.*outside your workspace/s);
  expect(await screen.log.innerText()).not.toContain("root:x:0");

  // The instructor finds both decisions, and the student's history.
  await page.getByRole("button", { name: /^Account/ }).click();
  await screen.button("Log out").click();
  await logIn(page, instructor);
  const course = page.getByRole("navigation", { name: "Course" });
  await course.getByRole("link", { name: "Audit" }).click();
  const audit = page.getByRole("table", { name: "Audit" }).getByRole("row");
  await shows(audit.filter({ hasText: "mkdir" }), /Student 1.*Ask.*notes.*Approved/s);
  await shows(audit.filter({ hasText: "/etc/passwd" }), /Student 1.*Refuse.*workspace/s);

  await course.getByRole("link", { name: "History" }).click();
  const history = page.getByRole("table", { name: "Commands" }).getByRole("row");
  await shows(history.filter({ hasText: "whoami" }), "Student 1");
  await shows(history.filter({ hasText: "mkdir" }), "Student 1");
});

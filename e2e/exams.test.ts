import { requestStop } from "@shellyard/db";
import { afterAll, expect, test, vi } from "vitest";
import { userAtTerminal } from "./command-line/user.ts";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { LabScreen, shows, startPages } from "./pages/visitor.ts";

vi.setConfig({ testTimeout: 120_000 });
const PATIENCE = { timeout: 60_000, interval: 100 };

const pages = await startPages({ model: false });
afterAll(pages.stop);
const { stack } = pages;
const course = `/courses/${stack.courseId}`;
const instructor = await stack.person("instructor");

/** Solves `first-script`, whatever its variables are. */
const SOLVE = `printf '#!/bin/bash\\necho %s\\nwc -l <%s\\n' "$(lab task | grep -oE 'Northquay|Saltmouth|Gullhaven|Westpier|Kelpbay')" "$(lab task | grep -oE 'pier-[0-9]+.txt')" >morning.sh; chmod +x morning.sh`;

const assign = async (terms) =>
  (await instructor.call("POST", `${course}/assignments`, { exercise: "first-script", ...terms }))
    .id;

/** The attempts, newest first, once there are so many. */
const attemptsAt = (assignmentId, count) =>
  vi.waitUntil(async () => {
    const { items } = await instructor.call(
      "GET",
      `${course}/assignments/${assignmentId}/attempts`,
    );
    return items.length >= count && items;
  }, PATIENCE);

test("work is collected as it stood at the due time, though the lab was down and work went on", async () => {
  const assignmentId = await assign({ dueAt: "2199-01-01T00:00" });
  const session = await (await stack.person()).session({ assignmentId });
  await (await session.terminal()).run(SOLVE);
  await stack.worker.stop();
  // A due time is a whole minute, which is too long to wait for. The claim is a dead worker's.
  await stack.db.execute("update collections set at = now(), claimed_until = 'infinity'");
  stack.start("worker");
  for (const later of ["spoiled", "spoiled again", "and again"])
    await session.write("morning.sh", later);
  await stack.db.execute("update collections set claimed_until = now()");

  expect(await attemptsAt(assignmentId, 1)).toMatchObject([{ collected: true, score: 1, mark: 1 }]);
  expect(await session.event("check.result")).toMatchObject({ collected: true, passed: true });
});

test("a sandbox that went before the due time is marked with the processes that it had", async () => {
  const assignmentId = await assign({ dueAt: "2199-01-01T00:00", exercise: "in-the-background" });
  const session = await (await stack.person()).session({ assignmentId });
  const house = "$(lab task | grep -oP 'logger \\K\\w+' | head -1)";
  const start = `h=${house}; ./logger $h & until [[ -s $h.log ]]; do sleep 0.02; done`;
  await (await session.terminal()).run(start);
  await requestStop(stack.db, session.id, "suspended");
  await session.reaches("suspended");
  await stack.db.execute("update collections set at = now() where live is not null");
  expect(await attemptsAt(assignmentId, 1)).toMatchObject([{ collected: true, score: 1 }]);
});

test("when a clock runs out, the session ends and what it held then is marked", async () => {
  const assignmentId = await assign({ minutes: 1, exercise: "where-am-i" });
  const session = await (await stack.person()).session({ assignmentId });
  await stack.db.execute(`update sittings set started_at = now() - interval '58 seconds'`);
  await instructor.call("PATCH", `${course}/assignments/${assignmentId}`, { title: "Quiz" });
  await session.reaches("ended");
  expect(await attemptsAt(assignmentId, 1)).toMatchObject([{ collected: true }]);
  await expect(session.post("check")).rejects.toThrow("is up");
});

test("a student sits an exam in the browser, while staff run it from Live class and the command line", async () => {
  const staff = userAtTerminal(instructor);
  const terms = [
    "--exam",
    "--minutes",
    "30",
    "--attempts",
    "1",
    "--code",
    "heron",
    "--hold-results",
  ];
  const [{ id }] = await staff.json([
    "assignments",
    "create",
    "first-script",
    "--title",
    "Final",
    ...terms,
  ]);
  const student = await stack.person();
  const page = await pages.visit(student, `${course}/work`);
  const lab = new LabScreen(page);
  const main = page.getByRole("main");
  await page
    .getByRole("region", { name: "Final", exact: true })
    .getByRole("link", { name: "Start…" })
    .click();
  await shows(main, "You have 30 minutes.");
  await page.getByRole("textbox", { name: "Access code", exact: true }).fill("heron");
  await lab.button("Start the exam").click();
  await lab.prompt();
  await shows(page.getByRole("timer"), /^(29|30):\d\d$/);
  expect(await lab.messageBox.count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  const terminal = await (await student.session({ assignmentId: id })).terminal();
  expect((await terminal.run("lab hint")).output).toContain("no hints in an exam");
  expect((await terminal.run("lab time")).output).toMatch(/2\d:\d\d/);
  const checked = await terminal.run("lab check");
  expect([checked.exitCode, checked.output]).toEqual([
    0,
    expect.stringMatching(/^Your work is recorded/),
  ]);
  expect((await terminal.run("lab submit again")).output).toContain("used all your attempts");
  await terminal.run(SOLVE);
  await page.goto("/history");
  await lab.prompt();

  const live = await pages.visit(instructor, `${course}/live`);
  const sittings = live.getByRole("table", { name: "Sittings of Final", exact: true });
  await shows(sittings, /Started[\s\S]*2\d:\d\d/);
  const giveTime = async (button, minutes) => {
    await button.click();
    const dialog = live.getByRole("dialog");
    await dialog.getByRole("spinbutton", { name: "Minutes", exact: true }).fill(minutes);
    await dialog.getByRole("button", { name: "Give the time", exact: true }).click();
    await dialog.waitFor({ state: "detached" });
  };
  const row = sittings.getByRole("row").filter({ hasText: student.account.login });
  await giveTime(row.getByRole("button", { name: "Extra time…", exact: true }), "60");
  await shows(row, /1:2\d:\d\d\s*60 min/);
  await giveTime(row.getByRole("button", { name: "Give back…", exact: true }), "120");
  await giveTime(live.getByRole("button", { name: "Give time back to all…", exact: true }), "180");
  await shows(row, /6:2\d:\d\d/);
  await page.reload();
  await shows(page.getByRole("timer"), /^6:2\d:\d\d$/);
  await lab.button("Hand in…").click();
  await lab.button("Hand in").click();
  await shows(main, "You have handed in");
  expect(await attemptsAt(id, 2)).toMatchObject([{ collected: true, score: 1 }, { score: 0 }]);

  await staff.json(["exams", "release", "Final"]);
  await page.goto(`${course}/work`);
  await shows(page.getByRole("region", { name: "Final", exact: true }), "100%");
});

test("a roster makes sections, which get dates and an assistant, who starts on their own", async () => {
  const [early, assistant] = [await stack.person(), await stack.person("assistant")];
  const roster = `Login,Section\nmonday@example.edu,Monday\n${early.account.login},Friday`;
  const page = await pages.visit(instructor, `${course}/students/import`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(roster) };
  await page.locator("input[type=file]").setInputFiles(file);
  await shows(page.getByRole("main"), "The file has 2 new sections.");
  await button("Add 1 student").click();
  await page.waitForURL(`**${course}/students`);
  await shows(page.getByRole("table", { name: "Students", exact: true }), "Friday");

  await page.getByRole("link", { name: "Sections", exact: true }).click();
  await button("Actions for Monday").click();
  await button("Choose its people").click();
  await page
    .getByRole("dialog")
    .getByRole("checkbox", { name: / assistant$/ })
    .check();
  await shows(page.getByRole("dialog"), "No mark changes.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button("Save").click();
  await shows(page.getByRole("table", { name: "Sections", exact: true }), assistant.account.login);

  const id = await assign({ title: "By section" });
  await page.goto(`${course}/assignments/${id}?tab=sections`);
  await page
    .getByRole("region", { name: "Friday", exact: true })
    .getByLabel(/^Due/)
    .fill("2099-01-09T17:00");
  await button("Save").click();
  await shows(page.getByRole("main").getByRole("status"), "Saved");
  const staff = userAtTerminal(instructor);
  expect(
    await staff.json(["sections", "dates", "Friday", "By section", "--opens", "2099-01-02"]),
  ).toMatchObject([
    { opensAt: expect.stringContaining("2099-01"), dueAt: expect.stringContaining("2099-01") },
  ]);
  await staff.json(["sections", "move", early.account.login, "--from", "Friday", "--to", "Monday"]);
  await staff.json([
    "sections",
    "move",
    "monday@example.edu",
    "--from",
    "Monday",
    "--to",
    "Friday",
  ]);
  expect(await staff.json(["grades", "list", "--section", "Friday"])).toMatchObject([
    { login: "monday@example.edu" },
  ]);

  const theirs = await pages.visit(assistant, `${course}/students`);
  const students = theirs.getByRole("table", { name: "Students", exact: true });
  await shows(students, early.account.login);
  expect(await students.locator("tbody tr").count()).toBe(1);
  await theirs
    .getByRole("combobox", { name: "Section", exact: true })
    .selectOption({ label: "Friday" });
  await shows(students, "monday@example.edu");
  await theirs.goto(`${course}/grades`);
  await shows(theirs.getByRole("main"), "monday@example.edu");
  expect(await theirs.getByRole("main").innerText()).not.toContain(early.account.login);
});

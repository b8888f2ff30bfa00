import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportFolder, starterFiles } from "@shellyard/exercises/format";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { exerciseFrom } from "../apps/api/src/staff/exercises/source.ts";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, LabScreen, shows, startPages } from "./pages/visitor.ts";

// Each test is a whole journey through many pages.
vi.setConfig({ testTimeout: 180_000 });

const pages = await startPages({ model: false });
afterAll(pages.stop);

const course = `/courses/${pages.stack.courseId}`;
const instructor = await pages.stack.person("instructor");
await instructor.call("PATCH", course, { timeZone: "Europe/Paris" });

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("an instructor writes an exercise, corrects it, tries it, and imports a folder", async () => {
  const page = await pages.visit(instructor, `${course}/exercises`);
  await press(page, "New…");
  await page.getByRole("textbox", { name: "Name" }).fill("count birds");
  await press(page, "Create");
  const main = page.getByRole("main");
  const text = page.getByRole("textbox", { name: "exercise.md" });
  const starter = await text.inputValue();
  await text.fill(starter.replace("skills:", "skils:"));
  await press(page, "Save and verify again");
  await shows(page.getByRole("alert"), "exercise.md:3:");
  await shows(main, "not saved, and so not verified");
  expect(await page.getByRole("link", { name: "Assign…" }).count()).toBe(0);
  await text.fill(starter.replace("Count the sightings", "Birds"));
  await press(page, "Save");
  await shows(page.getByRole("heading", { level: 1 }), "Birds");
  await shows(main, "Proven.");
  expect(await accessibilityFaults(page)).toEqual([]);

  const path = `${course}/exercises/count-birds`;
  await text.fill(starter.replace("Count the sightings", "Mine"));
  const { version, files } = await instructor.call("GET", path);
  const theirs = files.map((file) => ({ ...file, text: file.text.replace("Birds", "Theirs") }));
  await instructor.call("PUT", path, { version, files: theirs });
  await press(page, "Save");
  await shows(page.getByRole("alert"), "is now at version 3");
  await press(page, "Discard");
  await expect.poll(() => text.inputValue()).toContain("title: Theirs");

  const opening = page.context().waitForEvent("page");
  await follow(page, "Try as a student");
  const trial = await opening;
  await shows(trial.getByRole("region", { name: "Instructions" }), "The bird club");
  await trial.close();

  const folder = await mkdtemp(join(tmpdir(), "exercises-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await exportFolder(exerciseFrom("herons", starterFiles()), folder);
  await follow(page, "Exercises");
  await press(page, "Import…");
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await shows(page.getByRole("dialog"), /herons\s+Added/);
});

test("an instructor assigns a unit, a student solves an exercise, and the attempt is seen", async () => {
  const student = await pages.stack.person();
  const staffPage = await pages.visit(instructor, `${course}/assignments`);
  await follow(staffPage, "New assignment");
  await press(staffPage, "Choose exercises…");
  await staffPage.getByRole("checkbox", { name: "Moving about" }).check();
  await staffPage.getByRole("checkbox", { name: "Make room for the survey" }).check();
  expect(await accessibilityFaults(staffPage)).toEqual([]);
  await press(staffPage, "Done");
  await staffPage.getByLabel("Due").fill("2099-07-01T23:59");
  await staffPage.getByLabel("Penalty a day").fill("10");
  await follow(staffPage, "Grades");
  await staffPage.goBack();
  expect(await staffPage.getByLabel("Penalty a day").inputValue()).toBe("10");
  await press(staffPage, "Save");
  await staffPage.getByRole("link", { name: "Moving about" }).waitFor();
  await follow(staffPage, "Moving about");
  await staffPage.getByRole("radio", { name: "Extensions" }).click();
  await staffPage.getByLabel("Student", { exact: true }).selectOption(student.account.login);
  await staffPage.getByLabel("New due time").fill("2099-07-08T23:59");
  await press(staffPage, "Extend");
  await shows(staffPage.getByRole("table"), "Jul 8");

  const page = await pages.visit(student, `${course}/work`, { timezoneId: "Asia/Tokyo" });
  await shows(page.getByRole("main"), /Jul 8, 2099, 23:59 GMT\+2 \(extended\)/);
  await page.getByRole("link", { name: /Where am I\?/ }).click();
  const lab = new LabScreen(page);
  const task = page.getByRole("region", { name: "Exercise" });
  await lab.prompt();
  await press(page, "Show a hint");
  await shows(task, "Hint 1 of 3");
  await lab.say("Give me a hint");
  await shows(lab.log, "Hint");
  await shows(task, "Hint 2 of 3");
  await page.getByRole("button", { name: "Show another hint" }).press("Enter");
  await hasFocus(page.getByRole("button", { name: "No more hints" }));
  await page.getByLabel("Your answer").fill("nowhere");
  await press(page, "Check");
  await shows(task, "Not yet: 0%");
  expect(await accessibilityFaults(page)).toEqual([]);
  await lab.type('lab submit "$(pwd)"');
  await shows(task, /Solved\s+Attempt 2\s+The mark that counts is 100%/);
  await follow(page, "Next exercise");
  await expect.poll(() => page.url()).toContain("exercise=look-around");
  await follow(page, "Moving about");
  await shows(page.getByRole("main"), "1 of 8 solved");

  await staffPage.getByRole("radio", { name: "Attempts" }).click();
  await staffPage.getByLabel("Exercise", { exact: true }).selectOption("where-am-i");
  await press(staffPage, "Regrade…");
  await press(staffPage, "Regrade");
  await shows(staffPage.getByRole("main"), "No attempt was marked by another version.");
  await press(staffPage, "Attempt 1");
  await shows(staffPage.getByRole("dialog"), /sent 1 message[\s\S]*nowhere/);
  await press(staffPage, "Close");

  await staffPage.getByRole("radio", { name: "Guardrails" }).click();
  await staffPage.getByLabel("Read-only paths").fill("tests");
  await press(staffPage, "Save");
  await shows(staffPage.getByRole("main"), "Saved");

  await staffPage.getByRole("radio", { name: "Terms" }).click();
  await staffPage.getByRole("button", { name: /^Remove .*Where am I/ }).click();
  await staffPage.getByLabel("Due", { exact: true }).fill("2099-07-15T23:59");
  await press(staffPage, "Save");
  await shows(staffPage.getByRole("dialog"), /has 1 mark.*extension of 1 student.*14\.3%/s);
  await press(staffPage, "Save the change");
  await staffPage.getByRole("radio", { name: "Extensions" }).click();
  await shows(staffPage.getByRole("table", { name: "Extensions" }), "Jul 15");
});

test("the drafts of a copied course are shifted to a new term, and published", async () => {
  const term = { title: "Last term", timeZone: "Europe/Paris" };
  const old = await instructor.call("POST", "/courses", term);
  const times = { opensAt: "2090-01-08T09:00", dueAt: "2090-01-14T23:59" };
  const path = `/courses/${old.id}`;
  await instructor.call("POST", `${path}/assignments`, {
    title: "Week 0",
    exercise: "make-room",
    ...times,
  });
  const copy = await instructor.call("POST", `${path}/copy`, { title: "Next term" });
  const page = await pages.visit(instructor, `/courses/${copy.id}/assignments`);
  const week = page
    .getByRole("table", { name: "Assignments" })
    .getByRole("row", { name: "Week 0" });
  await shows(week, "Draft");
  await press(page, "Shift dates…");
  await page.getByLabel("The first date becomes").fill("2099-09-05");
  await shows(page.getByRole("dialog"), /Sep 5, 2099, 09:00\s+Fri, Sep 11, 2099, 23:59/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: /^Move \d+ days later/ }).click();
  await shows(week, "Sep 11");
  await press(page, "Publish…");
  await press(page, "Publish");
  await shows(week, /Scheduled.*Sep 11, 2099, 23:59 GMT\+2/s);
});

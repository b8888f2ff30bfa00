import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addAttempt } from "../apps/api/src/testing/coursework.ts";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, shows, startPages } from "./pages/visitor.ts";
import type { Person } from "./stack/person.ts";

let pages: Awaited<ReturnType<typeof startPages>>;
let instructor: Person;
let student: Person;
let course: string;
beforeAll(async () => {
  pages = await startPages();
  const { stack } = pages;
  course = `/courses/${stack.courseId}`;
  student = await stack.person();
  await stack.person();
  instructor = await stack.person("instructor");
  const terms = { title: "Week 1", exercises: ["where-am-i", "look-around"] };
  const { id: assignmentId } = await instructor.call("POST", `${course}/assignments`, terms);
  const { id } = await student.session({ assignmentId });
  await addAttempt(stack.db, id, { score: 0.5, failed: ["The answer is right"] });
});
afterAll(() => pages.stop());

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click]);
  return readFile(await download.path(), "utf8");
}

test("an instructor overrides a mark by keyboard, the student sees it, and it goes to Canvas", async () => {
  const page = await pages.visit(instructor, `${course}/grades`, {
    viewport: { width: 1280, height: 1000 },
  });
  const marks = page.getByRole("table", { name: "Grades" }).getByRole("button");
  await marks.first().press("ArrowDown");
  await hasFocus(marks.nth(2));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.getByLabel("Comment").fill("<b>Nearly</b> there.");
  await page.getByLabel("Override").fill("90");
  await page.keyboard.press("Enter");
  await hasFocus(page.getByRole("button", { name: /^90%, Overridden, Commented, Student 1/ }));
  const csv = await downloaded(page, page.getByRole("link", { name: "Export CSV" }).click());
  expect(csv).toContain("student1,,45,90,,");

  const own = await pages.visit(student, `${course}/my-grades`);
  await shows(own.getByRole("table"), /90%.*Set by staff.*<b>Nearly<\/b> there/s);

  await page.getByRole("link", { name: "Fill in an LMS file" }).click();
  const choose = (text) =>
    page
      .getByLabel("Gradebook file")
      .setInputFiles({ name: "Grades.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose("%PDF-1.7");
  await shows(page.getByRole("alert"), "This file is a PDF");
  const canvas = (mark) => `Student,ID,SIS Login ID,Section,Week 1 (70)
Points Possible,,,,20
Stüdent 1,1,student1,A,${mark}
Student 9,9,student9,A,3
`;
  await choose(canvas(""));
  await shows(
    page.getByRole("region", { name: "Students" }),
    /Line 4: Student 9 is not.*student2/s,
  );
  await shows(page.getByRole("table", { name: "Cells that change" }), /Week 1\s+Empty\s+9/);
  expect(await accessibilityFaults(page)).toEqual([]);
  const button = page.getByRole("button", { name: "Download the filled file" });
  expect(await downloaded(page, button.click())).toBe(canvas("9"));
});

test("what a student types shows in Insight, as a chart and as a table", async () => {
  const { lab } = await pages.openLab();
  await lab.type("cat nothing");
  await shows(lab.terminal, "No such file");
  const read = () => instructor.call("GET", `${course}/insight`);
  await expect.poll(read).toMatchObject({ errors: [{ times: 1 }] });

  const page = await pages.visit(instructor, `${course}/insight`);
  await shows(page.getByRole("region", { name: "Commonest errors" }), "cat: no such file");
  const completion = page.getByRole("region", { name: "Completion", exact: true });
  await completion.getByRole("button", { name: "Table" }).click();
  await shows(completion.getByRole("row").nth(1), /0\s+1\s+2$/);
  expect(await accessibilityFaults(page)).toEqual([]);
});

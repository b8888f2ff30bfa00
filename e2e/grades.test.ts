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

const FEE_SCRIPT = `#!/bin/bash
total=0
for night in $(seq 1 "$2"); do
  if [ $((night % 7)) -eq 0 ]; then total=$(expr $total + 20); else total=$((total + 20)); fi
done
printf '%s owes %d\\n' "$(echo "$1" | tr -s ' ')" "$total" | tee -a bills.log
`;

test("an assistant marks by keyboard, and a student reads the feedback and asks again", async () => {
  const { stack } = pages;
  const set = await instructor.call("POST", `${course}/assignments`, {
    exercise: "a-letter-for-each",
  });
  const exercise = `${course}/assignments/${set.id}/exercises/a-letter-for-each`;
  await instructor.call("PATCH", `${exercise}/rubric`, { weight: 50 });
  const scripts = [FEE_SCRIPT, FEE_SCRIPT.replaceAll("total", "sum")];
  const students = [student, await stack.person()];
  for (const [at, person] of students.entries()) {
    const session = await person.session({ assignmentId: set.id });
    await session.write("letters.sh", scripts[at]);
    await session.post("check");
  }

  const page = await pages.visit(await stack.person("assistant"), `${course}/marking`);
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  await named("link", "A letter for each berth").click();
  await named("button", "Mark the next").click();
  await named("button", "Comment on line 1").press("ArrowDown");
  // The start was kept, so the exercise's own file is no change of the student's.
  expect(await named("region", "Files handed in").innerText()).not.toContain("berths.txt");
  await page.keyboard.press("Enter");
  await named("textbox", "Your comment on line 2").fill("<b>Why</b> a total?");
  await page.keyboard.press("Control+Enter");
  await hasFocus(named("button", "Comment on line 2"));
  await page.keyboard.press("a");
  await named("textbox", "Remark").fill("It solves another task");
  await named("spinbutton", "Points").fill("-4");
  await page.keyboard.press("Enter");
  await hasFocus(named("button", "Comment on line 2"));
  await shows(named("complementary", "Mark"), /6 of 10 points/);

  expect(await accessibilityFaults(page)).toEqual([]);
  const first = await page.getByRole("heading", { level: 1 }).innerText();
  await page.keyboard.press("Control+Enter");
  await shows(named("complementary", "Mark"), /10 of 10 points/);
  await hasFocus(page.locator(".marking-area"));
  await page.keyboard.press("1");
  await shows(named("complementary", "Mark"), /\b6 of 10 points/);
  await page.keyboard.press("Control+Enter");
  await shows(named("table", "Marking queue"), /(Marked\s+6 of 10.*){2}/s);

  await named("link", "Copied work").click();
  await named("button", "Side by side").click();
  await shows(
    page.getByRole("dialog").locator("mark"),
    /expr \$total.*expr \$sum|expr \$sum.*expr \$total/s,
  );

  expect(await accessibilityFaults(page)).toEqual([]);

  const staff = await pages.visit(
    instructor,
    `${course}/marking/${set.id}/a-letter-for-each?tab=rubric`,
  );
  await staff.getByRole("button", { name: "Release feedback", exact: true }).click();
  await staff.getByRole("button", { name: "Release", exact: true }).click();
  await staff.getByRole("button", { name: "Withdraw feedback", exact: true }).waitFor();

  const { items } = await instructor.call("GET", `${exercise}/queue`);
  const { login } = items.find(({ name }) => name === first);
  const commented = students.find(({ account }) => account.login === login);
  const own = await pages.visit(commented, `${course}/my-grades`);
  await shows(own.getByRole("table", { name: "A letter for each berth", exact: true }), "30%");

  await own.getByRole("link", { name: "Read the feedback", exact: true }).click();
  await shows(own.getByRole("main"), /It solves another task.*<b>Why<\/b> a total\?/s);
  await own.getByRole("textbox", { name: "What should they look at?" }).fill("Line 2, please.");
  await own.getByRole("button", { name: "Ask for a second look", exact: true }).click();
  await shows(own.getByRole("main"), /Line 2, please\.\s+No answer yet/);

  expect(await accessibilityFaults(own)).toEqual([]);

  await staff.reload();
  await staff.getByRole("button", { name: "Mark the next", exact: true }).click();
  await staff.getByRole("textbox", { name: "Your answer", exact: true }).fill("It stands.");

  await staff.getByRole("button", { name: "Send the answer", exact: true }).click();
  await shows(
    staff.getByRole("complementary", { name: "Mark", exact: true }),
    /Answer\s+It stands\./,
  );
});

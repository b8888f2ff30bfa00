import { afterAll, expect, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, shows, startPages } from "./pages/visitor.ts";

const { stack, openLab, stop } = await startPages({ env: { SHELLYARD_MODEL_CONCURRENCY: "1" } });
afterAll(stop);

const OVERWRITE = "echo new > plan.txt";

test("an approval shows a diff and defaults to no, and undo warns about later work", async () => {
  const { lab, page, session } = await openLab();
  await session.write("plan.txt", "old\n");
  stack.model.script({ command: OVERWRITE });
  await lab.say("Replace my plan.");
  await hasFocus(lab.button("Decline"));
  expect(await lab.log.getByRole("deletion").innerText()).toBe("-old");
  expect(await lab.log.getByRole("insertion").innerText()).toBe("+new");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await shows(lab.log, "Declined");
  await session.event("turn.ended");
  expect(await session.read("plan.txt")).toBe("old\n");

  stack.model.script({ command: OVERWRITE }, { reply: "Replaced." });
  await lab.say("Replace it after all.");
  await lab.button("Approve").waitFor();
  await page.reload();
  await lab.button("Approve").dblclick();
  await shows(lab.log, "Replaced.");
  expect(await session.all("command.finished")).toHaveLength(1);

  await session.write("plan.txt", "mine\n");
  await lab.button("Undo").click();
  await shows(page.getByRole("dialog"), "overwrite your later work on plan.txt");
  await hasFocus(lab.button("Cancel"));
  expect(await session.read("plan.txt")).toBe("mine\n");
  await lab.button("Undo anyway").click();
  await shows(lab.log, "Undone");
  expect(await session.read("plan.txt")).toBe("old\n");
  await lab.button("Redo").click();
  await shows(lab.log, "Redid");
  expect(await session.read("plan.txt")).toBe("mine\n");
});

test("an edit in place shows its lines, a typed yes is no answer, and a second ask says why", async () => {
  const { lab, page, session } = await openLab();
  await session.write("menu.txt", "tea\n");
  stack.model.script({ command: "perl -pi -e s/tea/coffee/ menu.txt" }, { reply: "Changed." });
  await lab.say("Change my menu.");
  await shows(lab.log, /-tea\s+\+coffee/);
  expect(await session.read("menu.txt")).toBe("tea\n");

  await lab.say("yes");
  await shows(page.getByRole("alert"), "Choose Approve or Decline");
  expect(await lab.messageBox.inputValue()).toBe("yes");
  expect(await session.all("student.message")).toHaveLength(1);

  await session.write("menu.txt", "green tea\n");
  await lab.button("Approve").click();
  await shows(lab.log, /~\/menu.txt was changed.*\+green coffee/s);
  await lab.button("Approve").click();
  await shows(lab.log, "Changed.");
  expect(await session.read("menu.txt")).toBe("green coffee\n");
});

test("an unsent message outlasts another page and a reload, but not a log-out", async () => {
  const { lab, page } = await openLab();
  await lab.messageBox.fill("How do I");
  await page.getByRole("link", { name: "My history" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  expect(await lab.messageBox.inputValue()).toBe("How do I");

  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByText("Log out").click();
  await page.getByLabel("Login").waitFor();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a refusal gives its reason and marks the part at fault", async () => {
  const { lab, page, session } = await openLab();
  stack.model.script({ command: "ls && cat /etc/hostname" }, { reply: "I may not." });
  await lab.say("What is this computer called?");
  const { reason, fragment, safer } = await session.event("policy.decision");
  const card = lab.log.getByRole("article");
  for (const text of ["Refuse", reason, safer]) await shows(card, text.replaceAll("`", ""));
  expect(await card.getByRole("mark").innerText()).toBe(fragment);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a reply streams as inert Markdown, others wait their turn, and Stop ends it", async () => {
  const [{ lab, page }, other] = await Promise.all([openLab(), openLab()]);
  const content = "So **far** ![pic](/icon-512.png) <img src=/icon-192.png> and more ";
  stack.model.script({ deltas: [{ content }], ending: "stall" }, { reply: "Your turn." });
  await lab.say("Tell me a story about pipes.");
  const chat = page.getByRole("region", { name: "Conversation" });
  await shows(chat, "So far [image: pic] <img src=/icon-192.png>");
  expect(await chat.locator("img").count()).toBe(0);

  await other.lab.say("Me too, please.");
  await other.page.getByText("you are number 1 in line").waitFor();
  await lab.button("Stop").click();
  await shows(lab.log, "Stopped.");
  await shows(other.lab.log, "Your turn.");
});

test("a failed command is explained or asked about in one click, with steps to try", async () => {
  const { lab, page, session } = await openLab();
  await lab.type("ls -l missing");
  await lab.button("Explain").click();
  await shows(page.getByRole("dialog"), "long listing");
  await page.keyboard.press("Escape");

  stack.model.script({ reply: "There is no such file." }, { reply: "Here you are." });
  await lab.button("Why did that fail?").click();
  await shows(lab.log, "There is no such file.");
  expect(JSON.stringify(stack.model.requests.at(-1))).toContain("ls -l missing");

  const step = page.getByRole("group", { name: "Try next" }).getByRole("button").first();
  const text = await step.innerText();
  await step.click();
  await shows(lab.log, "Here you are.");
  expect((await session.all("student.message")).at(-1).text).toBe(text);
});

test("in Show me, the command waits at the prompt for the student's Enter", async () => {
  const { lab, page, session } = await openLab();
  await page.getByRole("radio", { name: "Show me" }).check();
  stack.model.script({ command: "touch shown" });
  await lab.say("Make an empty file.");
  await shows(lab.terminal, "touch shown");
  expect(await session.read("shown")).toBeUndefined();
  await page.getByLabel("Terminal input").press("Enter");
  await lab.button("shown").waitFor();

  await page.keyboard.type("rm shown");
  await shows(lab.terminal, "rm shown");
  stack.model.script({ command: "touch other" });
  await lab.say("And another.");
  await shows(lab.log, /Enter there will not run this.*touch other/s);
  expect(await lab.log.innerText()).not.toContain("Put at your prompt");

  // The tutor works in the workspace, so that is where its command must run.
  await page.getByLabel("Terminal input").press("Control+C");
  await lab.type("cd /tmp");
  await shows(lab.terminal, "/tmp$");
  stack.model.script({ command: "touch third" });
  await lab.say("One more.");
  await shows(lab.log, "Put at your prompt");
  await page.getByLabel("Terminal input").press("Enter");
  await lab.button("third").waitFor();
});

test("a course's mode and quota show, and past the quota the built-in tutor is named", async () => {
  const instructor = await stack.person("instructor");
  await instructor.call("PATCH", `/courses/${stack.courseId}`, {
    tutorMode: "hints",
    dailyMessages: 0,
  });
  const { lab, page } = await openLab();
  expect(await page.getByRole("radio", { name: "Hints only" }).isChecked()).toBe(true);
  expect(await page.getByRole("radio", { name: "Do it" }).isDisabled()).toBe(true);
  await page.getByText("0 messages to the model left today").waitFor();
  await lab.say("where am I?");
  await shows(lab.log, "Built-in tutor");
});

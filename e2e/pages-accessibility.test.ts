import { createUser } from "@shellyard/db";
import { launchProfile } from "@shellyard/testing/browser";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PUBLIC_ROUTES, ROUTES } from "../apps/web/src/app/routes.ts";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, LabScreen, shows, startPages, tabTo } from "./pages/visitor.ts";

const { stack, visit, openLab, stop } = await startPages({ model: false });
afterAll(stop);

const course = `/courses/${stack.courseId}`;
const instructor = await stack.person("instructor");
const student = await stack.person();
const administrator = { account: { login: "admin", password: "the administrator's password" } };
/** What fills each parameter of a route, and what some pages need in their address to be full. */
const params = { name: "network", courseId: stack.courseId, slug: "where-am-i" };
const extras = { "/courses/:courseId/story": `?student=${student.account.login}` };

beforeAll(async () => {
  await createUser(stack.db, { ...administrator.account, name: "Administrator", isAdmin: true });
  const { id } = await instructor.call("POST", `${course}/assignments`, { exercise: params.slug });
  const exercise = await student.session({ assignmentId: id });
  await exercise.post("check", { answer: "nowhere" });
  const session = await student.session();
  await (await session.say("list my files")).ended();
  await (await session.say("show me /etc/passwd")).ended();
  const { code } = await instructor.call("POST", `${course}/join-code`, { open: true });
  Object.assign(params, { assignmentId: id, platformId: crypto.randomUUID(), step: "open" });
  const [attempt] = (await instructor.call("GET", `${course}/assignments/${id}/attempts`)).items;
  Object.assign(params, { exercise: params.slug, attemptId: attempt.id });
  extras["/join"] = `#${code}`;
});

test("every route passes axe in both themes, and fits a tablet and a phone", async () => {
  await (await (await student.session()).terminal()).run("ls missing");
  const recordings = `${course}/students/${student.account.login}/recordings`;
  await expect
    .poll(
      async () => (params.recordingId = (await instructor.call("GET", recordings)).items[0]?.id),
    )
    .toBeDefined();

  const asStudent = [{ user: { isAdmin: false }, courses: [] }, { role: "student" }];
  const tabs = {
    out: await visit(undefined),
    student: await visit(student, "/account"),
    staff: await visit(administrator, "/account"),
  };
  const visits = [
    ...[{ path: "/" }, ...PUBLIC_ROUTES].map(({ path }) => [path, tabs.out]),
    ...ROUTES.map(({ path, allows }) => [
      path,
      allows?.(...asStudent) === false ? tabs.staff : tabs.student,
    ]),
  ];
  for (const [path, page] of visits) {
    const address = path.replace(/:(\w+)/g, (_, name) => params[name] ?? expect.unreachable(path));
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.evaluate((to) => history.pushState(null, "", to), address + (extras[path] ?? ""));
    await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
    await expect.poll(() => page.locator(".loading, .terminal-cover:visible").count()).toBe(0);
    expect(await page.getByRole("main").innerText(), path).not.toMatch(/not found|did not load/);
    expect(await accessibilityFaults(page), path).toEqual([]);

    for (const width of [1024, 768, 320]) {
      await page.setViewportSize({ width, height: 768 });
      await expect.poll(() => spill(page), { message: `${path} at ${width}` }).toBe(0);
    }
  }
}, 360_000);

/** How far the page, or its main part, scrolls sideways. */
function spill(page) {
  const ofEach = (parts) => Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth));
  return page.locator("html, main").evaluateAll(ofEach);
}

describe("with a keyboard alone", () => {
  test("a student logs in, approves a command, gets help and solves an exercise", async () => {
    const { login, password } = (await stack.person()).account;
    const page = await visit(undefined);
    const lab = new LabScreen(page);
    const { keyboard } = page;
    const choose = async (control, key) => {
      await tabTo(control, key);
      await keyboard.press("Enter");
    };
    await hasFocus(page.getByLabel("Login"));
    await keyboard.type(login);
    await keyboard.press("Tab");
    await keyboard.type(`${password}\n`);

    // The three steps are shown, and take no key from the shell.
    await lab.prompt();
    const steps = page.getByRole("region", { name: "Getting started" }).getByRole("listitem");
    expect(await steps.count()).toBe(3);
    await keyboard.type("cat missing\n");
    await lab.button("Why did that fail?").waitFor();
    await choose(lab.button("Why did that fail?"), "Shift+Tab");
    await shows(page.getByRole("group"), "Try next");

    await keyboard.type("make a folder called notes\n");
    await hasFocus(lab.button("Decline"));
    await keyboard.type("and then");
    expect(await lab.messageBox.inputValue()).toBe("and then");
    await choose(lab.button("Approve"), "Shift+Tab");
    await lab.button("notes").waitFor();

    await keyboard.press("F6");
    await choose(page.getByRole("link", { name: "Assignments" }), "Shift+Tab");
    await hasFocus(page.getByRole("main"));
    await page.getByRole("link", { name: "Start" }).waitFor();
    await choose(page.getByRole("link", { name: "Start" }), "Tab");
    await hasFocus(page.getByLabel("Terminal input"));
    await shows(steps, "Read the exercise");
    await choose(lab.button("Got it"), "Shift+Tab");
    await hasFocus(page.getByLabel("Terminal input"));
    await keyboard.type('lab submit "$(pwd)"\n');
    await shows(page.getByRole("region", { name: "Exercise" }), "Solved");
  });

  test("the menu of a table's last row is in view, and closes as Tab leaves it", async () => {
    const page = await visit(instructor, `${course}/students`, {
      viewport: { width: 1280, height: 320 },
    });
    await page
      .getByRole("button", { name: /^Actions for/ })
      .last()
      .press("Enter");
    const last = page.getByRole("button", { name: "Remove from the course" });
    const { y, height } = await last.boundingBox();
    expect(y + height).toBeLessThan(320);
    await tabTo(page.getByLabel("Search students"), "Shift+Tab");
    expect(await last.count()).toBe(0);
  });
});

test("on a tablet, a finger scrolls the terminal and presses the keys that it lacks", async () => {
  const { lab, page } = await openLab({ viewport: { width: 768, height: 1024 }, hasTouch: true });
  await lab.type("echo first$((++n)); seq 60");
  await shows(lab.terminal, "59");
  await lab.button("Up arrow").tap();
  await page.keyboard.press("Enter");
  await shows(lab.terminal, /^60\s+\S+\$\s*$/m);
  await lab.type('echo "ran $n times"');
  await shows(lab.terminal, "ran 2 times");

  const { x, y } = await lab.terminal.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 100, y: y + 10 });
  for (const down of [60, 120, 180]) await touch("touchMove", { x: x + 100, y: y + down });
  await touch("touchEnd");
  await expect.poll(() => lab.terminal.innerText()).not.toContain("ran 2 times");
});

test("Chromium finds nothing in the way of installing it", async () => {
  const profile = await launchProfile();
  onTestFinished(() => profile.close());
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  const obstaclesAt = async (path) => {
    await page.goto(stack.url + path);
    return (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;
  };
  // A browser that cannot install anything objects to nothing.
  expect(await obstaclesAt("/healthz")).not.toEqual([]);
  expect(await obstaclesAt("/")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
});

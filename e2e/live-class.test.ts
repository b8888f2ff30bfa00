import { readFile } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, shows, startPages } from "./pages/visitor.ts";

const { stack, visit, openLab, stop } = await startPages();
afterAll(stop);

const instructor = await stack.person("instructor");
const course = `/courses/${stack.courseId}`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The tables that hold some text anywhere in a row, as it is or as bytes. */
async function tablesWith(text) {
  const tables = await stack.db.execute(
    "select tablename from pg_tables where schemaname = 'public'",
  );
  const pattern = `${text}|${Buffer.from(text).toString("hex")}`;
  const found = [];
  for (const { tablename } of tables) {
    const rows = await stack.db.execute(
      `select 1 from "${tablename}" t where t::text ~ '${pattern}'`,
    );
    if (rows.length > 0) found.push(tablename);
  }
  return found;
}

test("staff see who is stuck, watch without touching, answer a hand, and reset", async () => {
  await (await stack.person()).session();
  const {
    lab,
    page: theirs,
    person,
    session,
  } = await openLab({ viewport: { width: 1280, height: 900 } });
  const page = await visit(instructor);
  const first = page.getByRole("table", { name: "Class" }).getByRole("row").nth(1);
  const name = (await person.call("GET", "/me")).user.name;
  await shows(first, "Working");
  await expect.poll(() => first.innerText()).not.toContain(name);

  for (const file of ["a", "b", "<i>c"]) await lab.type(`cat '${file}'`);
  await shows(
    first,
    new RegExp(`${name}.*Stuck\\s+the same error 3 times.*cat '<i>c'.*Exit 1`, "s"),
  );
  await button(theirs, "Raise hand").click();
  await theirs.getByLabel("What is it about?").fill("Where are my files?");
  await theirs.keyboard.press("Enter");
  await shows(first, /Hand up\s+Where are my files\?/);
  expect(await accessibilityFaults(page)).toEqual([]);

  const laptop = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(90);
  const isOnTop = (node) => {
    const { right, bottom } = node.getBoundingClientRect();
    return document.elementFromPoint(right - 1, bottom - 1) === node;
  };
  expect(await first.getByText("the same error").evaluate(isOnTop)).toBe(true);
  await page.setViewportSize(laptop);

  await page.getByLabel("Tiles").check();
  await page.getByRole("button", { name }).click();
  const mirror = page.locator(".xterm-rows");
  await shows(mirror, "cat: b: No such file");
  await shows(theirs.locator(".staff-banner"), "Instructor 1 is watching your terminal");
  await page.getByLabel("The student's terminal").pressSequentially("touch staff\r");
  await lab.type("ls; stty size");
  const { output } = await session.event("command.finished", (c) => c.command.includes("stty"));
  expect(output).toMatch(/^\d+ \d+\n$/);
  await shows(mirror, output.trim());
  expect(await mirror.locator("> div").count()).toBe(Number.parseInt(output, 10));
  const owners = await stack.db.execute("select user_id from sessions");
  expect(owners.map((row) => row.user_id)).not.toContain(instructor.account.id);

  await page.getByLabel(`Message to ${name}`).fill("Try <b>ls</b> first.");
  await page.keyboard.press("Enter");
  await shows(theirs.locator(".staff-banner"), "Instructor 1: Try <b>ls</b> first.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Close").click();
  await theirs.getByText("is watching").waitFor({ state: "hidden" });
  await page.getByRole("radio", { name: "List" }).check();
  await button(page, `Lower the hand of ${name}`).click();
  await button(theirs, "Raise hand").waitFor();

  await button(page, "Pause tutor").click();
  await theirs.getByText("has paused the tutor").waitFor();
  await button(page, "Resume tutor").click();
  await theirs.getByText("has paused the tutor").waitFor({ state: "hidden" });

  await session.write("kept", "text");
  await button(page, `Reset the sandbox of ${name}`).click();
  await button(page, "Reset").click();
  await session.event("session.state", ({ reason }) => /was reset/.test(reason));
  await shows(lab.log, "Instructor 1 reset the sandbox");
  expect(await session.read("kept")).toBe("text");
  await button(page, `End the session of ${name}`).click();
  await button(page, "End session").click();
  await theirs.getByText("This session has ended").waitFor();
}, 180_000);

test("Watch follows a student to their next session while the list is frozen", async () => {
  const person = await stack.person();
  const { name } = (await person.call("GET", "/me")).user;
  const { id } = await person.session();
  const page = await visit(instructor);
  await expect.poll(() => button(page, `Watch ${name}`).isEnabled()).toBe(true);
  await page.getByLabel("Freeze the list").check();
  await button(page, `Watch ${name}`).click();
  await shows(page.locator(".xterm-rows"), "$");

  await person.call("DELETE", `/sessions/${id}`);
  await shows(page.getByRole("dialog"), "They have no sandbox running");
  await shows(page.locator(".xterm-rows"), /^\s*$/);
  await person.session();
  await shows(page.locator(".xterm-rows"), "$");
});

test("a story says what the tutor did and who allowed it, and replays all but a password", async () => {
  const person = await stack.person();
  const session = await person.session();
  const terminal = await session.terminal();
  await terminal.run("echo first-$((1+1)) | tee old.txt");
  terminal.socket.send(JSON.stringify({ type: "resize", cols: 100, rows: 18 }));
  terminal.type("read -sp 'Pass''word: ' word; echo $(printf %s $word | wc -c) letters\r");
  await terminal.shows(/Password: /);
  terminal.type("open-sesame\r");
  await terminal.shows(/11 letters/);
  stack.model.script({ command: "rm old.txt" }, { reply: "It is gone." });
  const turn = await session.say("Tidy my folder, please.");
  await turn.answer(true);
  await turn.ended();
  await terminal.run("clear; echo last-$((2+2))");
  await person.call("DELETE", session.path);

  expect(await tablesWith("11 letters")).toContain("recording_chunks");
  expect(await tablesWith("open-sesame")).toEqual([]);

  const page = await visit(instructor, `${course}/story?student=${person.account.login}`);
  const timeline = page.getByRole("table", { name: "Timeline" });
  await shows(timeline, /ended.*last-.*It is gone.*rm old.txt.*Tidy my folder.*read -sp.*first-/s);
  await page.getByLabel("Tutor's changes to files").check();
  await shows(
    timeline,
    /^(?!.*echo).*Changed 1 path:\s*old.txt\s*Approved by the student.*Tidy my/s,
  );
  await page.getByText("Details").click();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel("Typed").check();
  await page
    .getByRole("row")
    .filter({ hasText: "read -sp" })
    .getByRole("link", { name: "Replay" })
    .click();
  const screen = page.locator(".xterm-rows");
  await shows(screen, /first-2.*11 letters/s);
  await page.getByRole("button", { name: /^clear/ }).click();
  await shows(screen, /^last-4/);
  expect(await screen.locator("> div").count()).toBe(18);
  await page.getByRole("button", { name: /^echo first/ }).click();
  await shows(screen, /^(?!.*letters).*first-2/s);
  await page.getByLabel("Position").fill("0");
  await shows(screen, /^(?!.*first-2).*\$/s);
  await page.getByLabel("8×").check();
  await button(page, "Play").click();
  await shows(screen, /^last-4/);
  expect(await accessibilityFaults(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download asciicast" }).click(),
  ]);
  const cast = await readFile(await download.path(), "utf8");
  const [header, ...frames] = cast.trimEnd().split("\n").map(JSON.parse);
  const times = frames.map(([time]) => time);
  expect(header).toMatchObject({ version: 2 });
  expect(new Set(frames.map(([, code]) => code))).toEqual(new Set(["o", "r", "m"]));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
}, 180_000);

test("a class of 200 is listed whole, and fits one screen as tiles", async () => {
  await stack.db.execute(`
    with added as (
      insert into users (login, name)
      select 'extra' || n, 'Student ' || n from generate_series(1, 200) n
      offset (select count(*) from memberships where role = 'student') returning id
    )
    insert into memberships (course_id, user_id, role)
    select '${stack.courseId}', id, 'student' from added`);
  const page = await visit(instructor, "/", { viewport: { width: 1440, height: 800 } });
  await page.getByLabel("Tiles").check();
  const tiles = page.locator(".class-tiles > li");
  await expect.poll(() => tiles.count()).toBe(200);
  const { y, height } = await tiles.last().boundingBox();
  expect(y + height).toBeLessThanOrEqual(800);
});

test("a student opens, switches and closes tabs by keyboard, and staff watch and replay them all", async () => {
  const { lab, page: theirs, person } = await openLab();
  const tab = (number) => theirs.getByRole("tab", { name: new RegExp(`^Terminal ${number} `) });
  const panel = (number) =>
    theirs.getByRole("tabpanel", { name: new RegExp(`^Terminal ${number} `) });
  await lab.type("echo first-$((1+1))");
  await button(theirs, "New terminal").click();
  await shows(panel(2), "$");
  await hasFocus(panel(2).getByLabel("Terminal input"));
  await theirs.keyboard.type("mkdir logs; cd logs; echo second-$((2+2))\n");
  await shows(tab(2), "~/logs");
  expect(await accessibilityFaults(theirs)).toEqual([]);

  const page = await visit(instructor);
  await button(page, `Watch ${(await person.call("GET", "/me")).user.name}`).click();
  const watched = page.locator(".xterm-rows");
  await shows(watched, "second-4");
  await theirs.reload();
  await shows(panel(2), "second-4");
  await tab(2).focus();
  await theirs.keyboard.press("ArrowLeft");
  await hasFocus(tab(1));
  await shows(panel(1), "first-2");
  await shows(watched, "first-2");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await shows(watched, "second-4");

  await theirs.keyboard.press("End");
  await theirs.keyboard.press("Delete");
  await expect.poll(() => theirs.getByRole("tab").count()).toBe(0);
  await hasFocus(theirs.getByLabel("Terminal input"));
  await shows(watched, "first-2");

  await person.call("DELETE", (await person.session()).path);
  await page.goto(`${course}/story?student=${person.account.login}`);
  await page
    .getByRole("row")
    .filter({ hasText: "mkdir logs" })
    .getByRole("link", { name: "Replay" })
    .click();
  await shows(watched, "second-4");
  await page.getByRole("link", { name: "Terminal 1", exact: true }).click();
  await shows(page.getByRole("navigation", { name: "Commands" }), "echo first-");
});

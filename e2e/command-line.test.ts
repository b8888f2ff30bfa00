import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { URI } from "otpauth";
import { afterAll, describe, expect, test } from "vitest";
import { userAtTerminal } from "./command-line/user.ts";
import { startStack } from "./stack/stack.ts";

const stack = await startStack();
afterAll(() => stack.stop());

/** Sets the window's title, clears the screen with an 8-bit CSI, and reverses what follows. */
const HOSTILE = "\x1b]0;title\x07\x9b2J\u202e";
const SPELLED_OUT = "\\u001b]0;title\\u0007\\u009b2J\\u202e";
const STALL = { deltas: [{ content: "Let me think about " }], ending: "stall" };
const [CTRL_C, CTRL_D, UP] = ["\x03", "\x04", "\x1b[A"];

const student = await stack.person();
const session = await student.session();

describe("logging in", () => {
  test("a typed password is not shown, and its login is private and ends at logout", async () => {
    const { login, password } = student.account;
    const user = userAtTerminal();
    const terminal = await user.inTerminal(["login", `${stack.url}/courses`]);
    await terminal.shows("Login: ");
    terminal.type(`${login}\r`);
    await terminal.shows("Password: ");
    terminal.type(`${password}\r`);
    await terminal.shows(`Logged in to ${stack.url} as ${login}`);
    await terminal.exits(0);
    expect(terminal.printed.stdout).not.toContain(password);

    const file = join(user.home, "shellyard/logins.json");
    expect((await stat(file)).mode & 0o777).toBe(0o600);
    const [{ token }] = JSON.parse(await readFile(file, "utf8")).logins;
    const elsewhere = await user.run(["whoami"], { env: { SHELLYARD_URL: stack.model.baseUrl } });
    expect(elsewhere.stderr).toContain("You are not logged in");

    await user.run(["logout"]);
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(`${stack.url}/api/v1/me`, { headers })).status).toBe(401);
    expect(await readFile(file, "utf8")).not.toContain(token);
  });

  test("an account with a second factor is asked for a code, and a wrong one is refused", async () => {
    const person = await stack.person();
    const { login, password } = person.account;
    const { uri } = await person.call("POST", "/me/second-factor", { password });
    const app = URI.parse(uri);
    await person.call("POST", "/me/second-factor/confirmation", { code: app.generate() });
    const user = userAtTerminal();
    const wrong = await user.run(["login", stack.url], { input: `${login}\n${password}\nwrong\n` });
    expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining("code") });
    const code = app.generate({ timestamp: Date.now() + 30_000 });
    expect(await user.json(["login", stack.url], `${login}\n${password}\n${code}\n`)).toMatchObject(
      [{ user: { login } }],
    );
  });

  test("a piped password makes a token, which logs in elsewhere until it is revoked", async () => {
    const { login, password } = student.account;
    const [here, there] = [userAtTerminal(), userAtTerminal()];
    await here.json(["login", stack.url], `\ufeff${login}\r\n${password}`);
    const { stdout: input } = await here.run(["tokens", "create", "Laptop"]);
    expect(await there.json(["login", stack.url, "--token"], input)).toMatchObject([
      { user: { login } },
    ]);
    await here.json(["tokens", "revoke", "laptop"]);
    expect(await there.run(["whoami"])).toMatchObject({ status: 1, stdout: "" });
  });
});

describe("chat", () => {
  test("a person sees drafts, answers approvals, undoes, cancels, recalls and leaves", async () => {
    await session.write("notes.txt", "old\n");
    const terminal = await userAtTerminal(student).inTerminal(["chat"]);
    await terminal.shows("> ");

    const typedAhead = Promise.withResolvers();
    stack.model.script(() => typedAhead.promise, { reply: `Replaced ${HOSTILE} it.` });
    terminal.type("replace my notes\rn");
    await terminal.shows("Working…");
    typedAhead.resolve({ command: "echo new > notes.txt" });
    await terminal.shows("$ echo new > notes.txt");
    await terminal.shows("    -old\r\n    +new");
    await terminal.shows("Run it? [y/N] ");
    terminal.type("sure\r");
    await terminal.shows("Type y for yes or n for no.");
    terminal.type("y\r");
    await terminal.shows(`Replaced ${SPELLED_OUT} it.`);
    expect(await session.read("notes.txt")).toBe("new\n");

    // What was typed ahead was kept from the question, for this prompt.
    await terminal.shows("> ");
    await terminal.shows("n");
    terminal.type("\x7f/un\t\r");
    await terminal.shows("Undid: echo new > notes.txt");
    await terminal.shows("> ");
    terminal.type("/redo\r");
    await terminal.shows("Redid: echo new > notes.txt");
    expect(await session.read("notes.txt")).toBe("new\n");
    await session.post("undo");
    expect(await session.read("notes.txt")).toBe("old\n");

    stack.model.script(STALL);
    terminal.type("\x1b[200~one\rtwo\x1b[201~\r");
    await terminal.shows("Let me think about");
    terminal.type(CTRL_C);
    await terminal.shows("Stopped.");

    stack.model.script({ command: "rm notes.txt" });
    terminal.type(`${UP}\r`);
    await terminal.shows("Run it? [y/N] ");
    terminal.type(CTRL_C);
    await terminal.shows("Stopped.");
    terminal.type(CTRL_D);
    await terminal.exits(0);

    const sent = (await session.all("student.message")).map(({ text }) => text);
    expect(sent.slice(-3)).toEqual(["replace my notes", "one\ntwo", "one\ntwo"]);
    expect(await session.read("notes.txt")).toBe("old\n");
  });

  test("in a pipe only a y approves, and any other line is kept as the next message", async () => {
    const names = ["a", "b", "c", "d"];
    for (const name of names) {
      await session.write(name, HOSTILE);
      stack.model.script({ command: `cat ${name} && rm ${name}` }, { reply: `That was ${name}.` });
    }
    const input = "remove a\nYes\nremove b\nn\nremove c\nremove d\n";
    const { status, stdout } = await userAtTerminal(student).run(["chat"], { input });
    expect(status).toBe(0);
    expect(stdout.match(/^> .*/gm)).toEqual(names.map((name) => `> remove ${name}`));
    expect(stdout.match(/(?<=\[y\/N\] ).*/g)).toEqual(["y", "n", "n", "n"]);
    expect(stdout).toContain(`│ ${SPELLED_OUT}`);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    const left = await Promise.all(names.map((name) => session.read(name)));
    expect(left).toEqual([undefined, HOSTILE, HOSTILE, HOSTILE]);
  });

  test("one message with --json prints its own events, in the mode asked for", async () => {
    stack.model.script({ command: "touch shown" }, { reply: `Press Enter ${HOSTILE}` });
    const events = await userAtTerminal(student).json(["chat", "--mode", "show", "make", "a file"]);
    expect(events[0]).toMatchObject({ type: "student.message", data: { text: "make a file" } });
    expect(events.map(({ type }) => type)).toContain("command.suggested");
    expect(events.at(-1)).toMatchObject({ type: "turn.ended", data: { outcome: "answered" } });
    expect(await session.read("shown")).toBeUndefined();
  });

  test("SIGINT cancels a script's turn, and sends none of its later lines", async () => {
    stack.model.script(STALL);
    const asked = stack.model.requests.length;
    const script = userAtTerminal(student).start(["chat"]);
    script.type("think hard\nand then this\n");
    await expect
      .poll(() => stack.model.requests.length, { timeout: 45_000 })
      .toBeGreaterThan(asked);
    script.child.kill("SIGINT");
    expect(await script.ended).toMatchObject({ status: 130, stdout: "> think hard\nStopped.\n" });
  });
});

describe("shell", () => {
  test("it passes keys and sizes, keeps up with a flood, and leaves the shell running", async () => {
    const user = userAtTerminal(await stack.person());
    const terminal = await user.inTerminal(["shell"]);
    await terminal.shows("Ctrl-] detaches");
    terminal.type("kept=$((6 * 7)); stty size; sleep 99\r");
    await terminal.shows("30 100");
    await terminal.resize(120, 40);
    terminal.type(CTRL_C);
    await terminal.shows("^C");
    // More than the lab sends to a client that acknowledges nothing.
    terminal.type("head -c 1200000 /dev/zero; stty size\r");
    await terminal.shows("40 120");
    terminal.type("\x1d");
    await terminal.exits(0);

    const piped = await user.run(["shell"], { input: "echo it is $kept\n" });
    expect(piped).toMatchObject({ status: 0, stdout: expect.stringContaining("it is 42") });

    const further = await user.run(["shell", "--new"], { input: "echo in $((1 + 1))\n" });
    expect(further).toMatchObject({ status: 0, stdout: expect.stringContaining("in 2") });
    const closed = await user.run(["shell", "--terminal", "2"]);
    expect(closed).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no such terminal"),
    });
  });
});

test("a chat and a shell outlive a restart of the API, and a signal restores the terminal", async () => {
  const person = await stack.person();
  const own = await person.session();
  await own.write("old.txt", "old\n");
  stack.model.script({ command: "rm old.txt" }, { reply: "It is gone." });
  // Asked in the browser, and answered at the terminal.
  await (await own.say("remove old.txt")).asked();
  const user = userAtTerminal(person);
  const [chat, shell] = await Promise.all([user.inTerminal(["chat"]), user.inTerminal(["shell"])]);
  await Promise.all([chat.shows("Run it? [y/N] "), shell.shows("Ctrl-] detaches")]);

  await stack.api.stop("SIGKILL");
  await Promise.all([chat.shows("Connection lost"), shell.shows("Connection lost")]);
  chat.type("y\r");
  stack.start("api");
  await Promise.all([chat.shows("It is gone."), shell.shows("Ctrl-] detaches")]);
  expect(await own.read("old.txt")).toBeUndefined();

  shell.type("printf '\\033[?1049hfull%s' screen; sleep 99\r");
  await shell.shows("fullscreen");
  process.kill(shell.pid, "SIGTERM");
  await shell.shows("\x1b[?1049l");
  await shell.exits(143);

  await person.call("POST", "/auth/logout");
  await chat.shows("Log in again");
  await chat.exits(1);
}, 120_000);

test("an instructor scripts a course from its roster to its grades and audit", async () => {
  const user = userAtTerminal(await stack.person("instructor"));
  const [{ id }] = await user.json(["courses", "create", "Shell 101", "--time-zone", "Asia/Tokyo"]);
  const course = ["--course", "shell"];
  const roster = "Name,Email\nZoë Ng,zoe@example.edu\n李明,li@example.edu\n";

  const [preview, unchosen, [assignment]] = await Promise.all([
    user.run(["roster", "import", "-", "--dry-run", ...course], { input: roster }),
    user.run(["roster", "list"]),
    user.json([
      "assignments",
      "create",
      "directions",
      "--title",
      "Lab 1",
      "--due",
      "2031-01-31",
      ...course,
    ]),
  ]);
  expect(preview.stdout).toContain("3     li@example.edu   李明    no account");
  expect(unchosen).toMatchObject({ status: 1, stderr: expect.stringContaining(id) });
  expect(assignment.dueAt).toBe("2031-01-31T14:59:00.000Z");

  const [{ students }] = await user.json(["roster", "import", "-", ...course], roster);
  expect(students.map(({ standing }) => standing)).toEqual(["new", "new"]);
  const [removal] = await Promise.all([
    user.run(["roster", "import", "-", "--remove-absent", ...course], { input: "li@example.edu" }),
    user.json(["grades", "set", "zoe@example.edu", "lab 1", "--mark", "85", ...course]),
    writeFile(join(user.home, "lms.csv"), "Email,Lab 1\nzoe@example.edu,\nli@example.edu,3\n"),
  ]);
  expect(removal).toMatchObject({ status: 1, stderr: expect.stringContaining("zoe@example.edu") });

  const [grades, exported] = await Promise.all([
    user.json(["grades", "list", ...course]),
    user.run(["grades", "export", ...course]),
    user.json(["grades", "fill", "lms.csv", "--points", "20", "--out", "filled.csv", ...course]),
  ]);
  expect(grades).toMatchObject([
    { login: "li@example.edu", assignments: [{ title: "Lab 1", mark: null }] },
    { login: "zoe@example.edu", assignments: [{ title: "Lab 1", mark: 0.85 }] },
  ]);
  expect(exported.stdout).toMatch(/zoe@example.edu.*85/);
  expect(await readFile(join(user.home, "filled.csv"), "utf8")).toBe(
    "Email,Lab 1\nzoe@example.edu,17\nli@example.edu,3\n",
  );
  const audit = await user.json(["audit", "list", "Filled in", "--kind", "staff", ...course]);
  expect(audit).toMatchObject([{ reason: expect.stringContaining('"Lab 1"') }]);

  await user.json(["roster", "rename", "zoe@example.edu", "Zoë Abbot", ...course]);
  const [[first], deletion] = await Promise.all([
    user.json(["roster", "list", "--sort", "surname", "--role", "student", ...course]),
    user.run(["courses", "delete", "--yes", ...course]),
    user.run(["roster", "records", "zoe@example.edu", "--out", "zoe.zip", ...course]),
  ]);
  expect(first.name).toBe("Zoë Abbot");
  expect(deletion).toMatchObject({ status: 1, stderr: expect.stringContaining("Archive it") });
  expect(await readFile(join(user.home, "zoe.zip"), "utf8")).toContain('"mark": 0.85');
}, 120_000);

test("an instructor pushes a folder, which is verified and assigned, and only once", async () => {
  const user = userAtTerminal(await stack.person("instructor"));
  await user.run(["exercise", "new", "unix/birds"]);
  const yaml = "title: Unix\nassignments:\n  - {id: one, title: Birds, exercises: birds}\n";
  await writeFile(join(user.home, "unix/course.yaml"), yaml);
  const terminal = await user.inTerminal(["course", "push", "unix"]);
  await terminal.shows("assignment one");
  await terminal.shows("Go ahead? [y/N]");
  terminal.type("y\r");
  await terminal.shows("Made 3 changes.");
  await terminal.exits(0);
  expect(await user.json(["course", "push", "unix"])).toMatchObject([{ changes: [] }]);
}, 120_000);

import { cellWidth, WORKSPACE } from "@shellyard/protocol";
import { beforeEach, describe, expect, test } from "vitest";
import { draw, enter, expectScreen, processNames, sh, testLab, visibleText } from "../fixture.ts";

const sandbox = await testLab()().take();
const { terminal } = sandbox;
await sh(sandbox, "mkdir notes; ln -s notes shortcut");

let recorded = [];
let output = [];
terminal.on("command", (command) => recorded.push(command));
terminal.on("output", (bytes) => output.push(bytes));
const commands = () => recorded.map(({ command }) => command);
const running = (name) =>
  expect.poll(() => processNames(sandbox), { interval: 20 }).toContain(name);

beforeEach(async () => {
  await terminal.restart(WORKSPACE);
  recorded = [];
  output = [];
});

describe("the record of a command", () => {
  test("has its directory, exit code and plain output, and its marks stay out of the stream", async () => {
    await enter(sandbox, "cd shortcut");
    const command = String.raw`printf '\e[31mrød\e[0m\n10%%\r100%%\n'; cd; false`;
    expect(await enter(sandbox, command)).toEqual({
      command,
      cwd: `${WORKSPACE}/notes`,
      exitCode: 1,
      output: "rød\n100%\n",
    });
    expect(Buffer.concat(output).toString()).not.toContain("7770");
  });

  test("is exact, whatever the student does to the shell's settings", async () => {
    const lines = [
      "  echo spaced",
      "true",
      "true",
      "alias l='ls -d .'",
      "l",
      "history -c",
      "(exit 4)",
      "f() { :; }",
      "HISTCONTROL=ignoreboth HISTIGNORE='*' HISTTIMEFORMAT='%F '",
      " true",
      "set +o history",
      "if true\nthen :\nfi",
      "set -o history",
      "HISTSIZE=0",
      "PS0= PS1='> ' PROMPT_COMMAND=true",
      "set -ux",
      "IFS=7",
      "printf() { :; }",
      String.raw`echo '%s \a ; $x'`,
      "exec bash",
      "echo new",
    ];
    for (const line of lines) await enter(sandbox, line);
    expect(commands()).toEqual(lines);
  });

  test.each([
    ["for n in 1 2\ndo\n  echo $n\ndone", "1\n2\n", 0],
    ["cat <<END\na\n\nb\nEND", "a\n\nb\n", 0],
    ["ls )", "bash: syntax error near unexpected token `)'\n", 2],
    [String.raw`printf '\e]133;D;0\a\e]7770;guess;prompt\a'; (exit 9)`, "", 9],
  ])("covers %j", async (command, output, exitCode) => {
    expect(await enter(sandbox, command.replaceAll("\n", "\r"))).toMatchObject({
      command,
      output,
      exitCode,
    });
  });

  test("is made for each command of a paste, and for no empty line or comment", async () => {
    terminal.write("\r# a remark\r\x1b[200~echo 1; false\necho 2\x1b[201~\r");
    await expect
      .poll(() => recorded)
      .toMatchObject([
        { command: "echo 1; false", exitCode: 1, output: "1\n" },
        { command: "echo 2", exitCode: 0, output: "2\n" },
      ]);
  });

  test("leaves `$?` and `$_` as they were", async () => {
    await enter(sandbox, "false last");
    expect((await enter(sandbox, "echo $? $_")).output).toBe("1 last\n");
  });

  test("holds nothing that was typed without echo", async () => {
    const done = enter(sandbox, 'read -sp "Pass""word: " word');
    await expectScreen(sandbox, /Password:/);
    terminal.write("hunter2\r");
    expect(JSON.stringify(await done) + Buffer.concat(output)).not.toContain("hunter2");
  });
});

test("Ctrl-P, Tab and resizing work", async () => {
  terminal.resize(101, 33);
  await enter(sandbox, "stty size");
  expect(await enter(sandbox, "\x10")).toMatchObject({ command: "stty size", output: "33 101\n" });
  expect((await enter(sandbox, "git --versi\t")).command).toBe("git --version ");
  expect((await enter(sandbox, "cd not\t")).command).toBe("cd notes/");
});

describe("the width of a character", () => {
  test.each(["😀", "🫠", "語", "Ａ", "e\u0301", "\u1112\u1161\u11ab", "❤\ufe0f"])(
    "lets Backspace erase %s from the screen as it does from the line",
    async (character) => {
      terminal.write(`echo ab${character.repeat(3)}`);
      await expectScreen(sandbox, new RegExp(`echo ab(${character}){3}$`));
      terminal.write("\x7f\x7f\x7fc");
      await expectScreen(sandbox, /\$ echo abc$/);
      expect((await enter(sandbox, "")).command).toBe("echo abc");
    },
  );

  test("is the C library's, for every character that it knows", async () => {
    const { output } = await sandbox.run({
      command: "python3 -",
      stdin: `import ctypes
wcwidth = ctypes.CDLL(None).wcwidth
print("".join("012-"[wcwidth(point)] for point in range(0xF0000)), end="")`,
      maxOutputBytes: 2 ** 20,
    });
    expect(output[0x1f600]).toBe("2");
    const differing = [...output].flatMap((width, point) =>
      point > 0 && width !== "-" && Number(width) !== cellWidth(point) ? point.toString(16) : [],
    );
    expect(differing).toEqual([]);
  });
});

test("a late viewer of vim sees what an early one does, and no history lands in the workspace", async () => {
  const early = await terminal.screen();
  const done = enter(sandbox, "vim /tmp/draft");
  await expectScreen(sandbox, /\[New\]/);
  terminal.write("iunsaved 語\x1b");
  await expectScreen(sandbox, /^unsaved 語/);

  const [screen, seen] = [terminal.screen(), [...output]];
  const late = await draw(await screen);
  expect((await screen).offset).toBe(early.offset + Buffer.concat(seen).length);
  expect(visibleText(late)).toBe(visibleText(await draw(early, ...seen)));
  expect([late.buffer.active.type, late.modes.applicationCursorKeysMode]).toEqual([
    "alternate",
    true,
  ]);

  terminal.write(":wq\r");
  expect(await done).toMatchObject({ exitCode: 0, output: "" });
  await enter(sandbox, "exit");
  expect(await sandbox.files.list(".")).toEqual(["notes", "shortcut"]);
});

test("`yes` is held back at the PTY, leaves the channel free, and stops at Ctrl-C", async () => {
  const done = enter(sandbox, "yes");
  await expect.poll(() => Buffer.concat(output).length).toBeGreaterThan(600_000);
  await expect
    .poll(async () => (await sandbox.processes()).find(({ name }) => name === "yes")?.state)
    .toBe("S");
  terminal.write("\x03");
  expect(await done).toMatchObject({ command: "yes", exitCode: 130, output: "y\n".repeat(2000) });
});

test("a large paste arrives whole, and Ctrl-C overtakes one that nothing reads", async () => {
  const counted = enter(sandbox, "stty -echo; wc -c; stty echo");
  await running("wc");
  terminal.write(`${`${"x".repeat(99)}\r`.repeat(3000)}\x04`);
  expect((await counted).output).toBe("300000\n");

  const interrupted = enter(sandbox, "sleep 100");
  await running("sleep");
  terminal.write("# unread\r".repeat(20_000));
  terminal.write("\x03");
  expect((await interrupted).exitCode).toBe(130);
});

test("a shell that exits is replaced in the same directory, without a .bashrc that ends it", async () => {
  await enter(sandbox, "cd notes; echo exit >~/.bashrc");
  expect(await enter(sandbox, "exit 3")).toMatchObject({ exitCode: 3 });
  await expectScreen(sandbox, /skips ~\/.bashrc.*~\/notes\$$/s);
  expect(await enter(sandbox, "rm ~/.bashrc")).toMatchObject({
    cwd: `${WORKSPACE}/notes`,
    exitCode: 0,
  });
});

test("a login shell, as in tmux, reads .bashrc once, with a profile or without", async () => {
  const output = await sh(
    sandbox,
    `export HOME=$(mktemp -d); echo 'echo read' >~/.bashrc; bash -lic : 2>/dev/null
    echo '. ~/.bashrc' >~/.profile; bash -lic 'echo end' 2>/dev/null`,
  );
  expect(output).toBe("read\nread\nend\n");
});

describe("the tutor's change of directory", () => {
  const notes = `${WORKSPACE}/notes`;

  test("shows at once at a prompt, and is not recorded as the student's", async () => {
    const moves = [];
    terminal.once("cwd", (cwd) => moves.push(cwd));
    await terminal.changeDirectory("notes");
    await expectScreen(sandbox, /~\/notes\$$/);
    expect({ moves, recorded }).toEqual({ moves: [notes], recorded: [] });
    expect(await sandbox.processes()).toContainEqual(
      expect.objectContaining({ isShell: true, cwd: notes }),
    );
  });

  test.each(["emacs", "vi"])("keeps a half-typed line and its cursor in %s mode", async (mode) => {
    await enter(sandbox, `set -o ${mode}`);
    terminal.write("echo é $PWD\x1b[D\x1b[D\x1b[D\x1b[D");
    await terminal.changeDirectory(notes);
    expect((await enter(sandbox, "in ")).output).toBe(`é in ${notes}\n`);
  });

  test.each([
    ["echo \\", "$PWD"],
    ["for n in 1; do", "pwd; done"],
    ['echo -n "', '" >/dev/null; pwd'],
    ["cat <<END", "$PWD\nEND"],
  ])("reaches a command of several lines before it runs: %s", async (first, rest) => {
    terminal.write(`${first}\r`);
    await expectScreen(sandbox, /\n>$/);
    await terminal.changeDirectory(notes);
    expect(await enter(sandbox, rest)).toMatchObject({ cwd: notes, output: `${notes}\n` });
  });

  test("waits for a running program, and sends it nothing", async () => {
    const done = enter(sandbox, "wc -c; pwd");
    await running("wc");
    await terminal.changeDirectory(notes);
    expect(terminal.cwd).toBe(notes);
    terminal.write("\x04");
    expect((await done).output).toBe(`0\n${WORKSPACE}\n`);
    expect((await enter(sandbox, "pwd")).output).toBe(`${notes}\n`);
  });

  test("takes a name as a name, and a missing one as no move", async () => {
    const name = "/tmp/-$(touch x) '\n!*";
    await sandbox.run({ command: 'mkdir "$NAME"', env: { NAME: name } });
    await terminal.changeDirectory(name);
    await terminal.changeDirectory("/missing");
    expect(terminal.cwd).toBe(name);
  });
});

test("a suggestion waits at the prompt, and never lands on the student's typing or in a program", async () => {
  expect(await terminal.suggest("touch never\r\n")).toBe(true);
  expect(await terminal.suggest("wc -c")).toBe(true);
  const done = enter(sandbox, "");
  await running("wc");
  expect(await terminal.suggest("ls")).toBe(false);
  terminal.write("\x04");
  expect((await done).output).toBe("0\n");

  terminal.write("echo mine");
  expect(await terminal.suggest("ls")).toBe(false);
  await enter(sandbox, "");
  expect(commands()).toEqual(["wc -c", "echo mine"]);
});

test("a suggestion runs as it is shown, and only at Enter", async () => {
  await enter(sandbox, "true");
  await terminal.suggest('cat <<END && echo "Hi!!"\none\nEND');
  await terminal.changeDirectory("notes");
  expect((await enter(sandbox, "")).output).toBe("one\nHi!!\n");
  await enter(sandbox, "true");
  expect((await enter(sandbox, "echo !!")).command).toBe("echo true");
  expect(commands()).toHaveLength(4);
});

test.each([
  ["nano is open", "nano\r", /GNU nano/],
  ["a command is unfinished", "rm -r \\\r", /\n>$/],
  ["`read` waits", "read -ep 'Name? '\r", /\nName\?$/],
])("no suggestion is placed while %s", async (_, keys, screen) => {
  terminal.write(keys);
  await expectScreen(sandbox, screen);
  expect(await terminal.suggest("ls")).toBe(false);
});

test("`lab` passes its arguments to the worker and prints the answer, for the student alone", async () => {
  sandbox.on("lab", ({ args, cwd, reply }) =>
    reply({ text: JSON.stringify([cwd, args]), exitCode: 3 }),
  );
  expect(await enter(sandbox, "lab submit 'é b' ''")).toMatchObject({
    exitCode: 3,
    output: `["${WORKSPACE}",["submit","é b",""]]\n`,
  });
  expect((await sandbox.run({ command: "lab submit" })).output).toContain("only the student");
});

test("Ctrl-C on a `lab` that waits tells the worker", async () => {
  sandbox.removeAllListeners("lab");
  const asked = new Promise((resolve) => sandbox.once("lab", resolve));
  const ended = enter(sandbox, "lab check");
  const { signal, reply } = await asked;
  expect(signal.aborted).toBe(false);
  sandbox.terminal.write("\x03");
  expect(await ended).toMatchObject({ exitCode: 130 });
  await expect.poll(() => signal.aborted).toBe(true);
  reply({ text: "", exitCode: 1 });
});

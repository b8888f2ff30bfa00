import { WORKSPACE } from "@shellyard/protocol";
import { describe, expect, test, vi } from "vitest";
import { useLab } from "../lab.fixture.ts";

const lab = useLab();
const approve = { askApproval: async () => "approved" };
const call = (name, args) => ({ calls: [{ name, arguments: args }] });
const DONE = { reply: "That is all." };

function propose(step, turn = {}) {
  lab.server.script(typeof step === "string" ? { command: step } : step, DONE);
  return lab.ask("please help", turn);
}

test("decides, records, asks, snapshots, runs and records, in that order", async () => {
  const order = [];
  const note = (what, result) => async () => order.push(what) && result;
  await propose("rm notes.txt", {
    record: async ({ type }) => order.push(type),
    askApproval: note("ask", "approved"),
    beforeChange: async () => order.push(await lab.shell("cat notes.txt")),
    afterChange: note("after"),
  });
  expect(order).toEqual([
    "policy.decision",
    "ask",
    "milk\neggs\n",
    "command.finished",
    "after",
    "tutor.message",
  ]);
  expect(lab.told).toBe("Removed: notes.txt");
});

test("nothing runs when the decision cannot be recorded", async () => {
  const record = () => Promise.reject(new Error("database down"));
  await expect(propose("touch new.txt", { record })).rejects.toThrow("database down");
  expect(await lab.shell("ls")).not.toContain("new.txt");
});

test.each(["declined", "expired"])(
  "a command whose approval is %s never starts",
  async (answer) => {
    const askApproval = vi.fn(async () => answer);
    lab.server.script({ command: "rm notes.txt" }, { command: "rm notes.txt" }, DONE);
    await lab.ask("tidy up", { askApproval });
    expect(askApproval).toHaveBeenCalledOnce();
    expect(lab.all("command.finished")).toEqual([]);
    expect(lab.told).toMatch(/^Error:/);
  },
);

describe("an approval", () => {
  test("is asked for again when the files changed while the student thought", async () => {
    const answers = ["approved", "declined"];
    const changed = [];
    const askApproval = async ({ preview }) => {
      changed.push(preview.changedSince?.files);
      await lab.shell("echo precious >> notes.txt");
      return answers.shift();
    };
    await propose("rm notes.txt", { askApproval });
    expect(changed).toEqual([undefined, [{ path: `${WORKSPACE}/notes.txt`, change: "modified" }]]);
    expect(await lab.shell("cat notes.txt")).toContain("precious");
  });

  test("does not outlast a guardrail that was added meanwhile", async () => {
    const askApproval = async () => {
      lab.guardrails = { ...lab.guardrails, readOnlyPaths: ["notes.txt"] };
      return "approved";
    };
    await propose("rm notes.txt", { askApproval });
    expect(lab.all("policy.decision").map(({ decision }) => decision)).toEqual(["ask", "refuse"]);
    expect(lab.all("command.finished")).toEqual([]);
  });

  test("runs nothing once the turn is cancelled", async () => {
    const stop = new AbortController();
    const askApproval = async () => stop.abort() ?? "approved";
    const { outcome } = await propose("rm notes.txt", { askApproval, signal: stop.signal });
    expect(outcome).toBe("cancelled");
    expect(await lab.shell("ls")).toContain("notes.txt");
  });
});

describe("the tools", () => {
  test.each([
    ["read_file", { path: "~/notes.txt" }, "cat ~/notes.txt", "milk\neggs\n"],
    [
      "search_in_files",
      { pattern: "gui|zz", path: null },
      "grep -rnE 'gui|zz' .",
      "./docs/readme.md:1:guide\n",
    ],
    ["create_directory", { path: "a/b c" }, "mkdir -p 'a/b c'", ""],
    ["delete_path", { path: "docs", recursive: true }, "rm -r docs", ""],
    ["write_text_file", { path: "-n", content: "hi\n", append: true }, "echo hi >> ./-n", ""],
    ["get_cwd", {}, "pwd", `${WORKSPACE}\n`],
  ])("%s shows the command that does the same", async (name, args, command, output) => {
    await propose(call(name, args), approve);
    expect(lab.all("command.finished")).toMatchObject([
      { actor: "tutor", command, output, exitCode: 0 },
    ]);
  });

  test.each([
    "",
    "no newline",
    "-n",
    "-e\n",
    "\n",
    "it's $HOME `id` \\n\n",
    "a\nEOF\nb\n",
    "é\r\n\n\n",
  ])("write_text_file writes exactly %j, unasked, to a new file", async (content) => {
    await propose(call("write_text_file", { path: "it's $(new).txt", content }));
    const bytes = await lab.sandbox.files.read(`${WORKSPACE}/it's $(new).txt`);
    expect(Buffer.from(bytes).toString()).toBe(content);
  });

  test("get_history lists what the student typed", async () => {
    const data = { actor: "student", command: "cat nope", cwd: WORKSPACE, exitCode: 1, output: "" };
    lab.events.push({ type: "command.finished", data });
    await propose(call("get_history", { limit: 5 }));
    expect(lab.told).toContain("cat nope  # student, exit code 1");
  });

  test.each([
    ["read_file", { path: "/etc/passwd" }],
    ["read_file", { path: "private/answers.txt" }],
    ["search_in_files", { pattern: "4", path: "docs/../private" }],
    ["write_text_file", { path: "private/new", content: "x" }],
    ["create_directory", { path: "../out" }],
    ["delete_path", { path: "private", recursive: true }],
    ["run_command", { command: "ls", working_dir: "/etc" }],
    ["run_command", { command: "ls", working_dir: "private" }],
    ["run_command", { command: "cd .." }],
  ])("%s refuses %j", async (name, args) => {
    lab.guardrails = { ...lab.guardrails, blockedPaths: ["private"] };
    await propose(call(name, args), approve);
    expect(lab.all("policy.decision")).toMatchObject([{ decision: "refuse" }]);
    expect(lab.all("command.finished")).toEqual([]);
    expect(lab.told).toMatch(/^Error:/);
  });

  test.each([
    ["format_disk", {}, "no tool"],
    ["constructor", {}, "no tool"],
    ["read_file", {}, "path"],
    ["read_file", '{"path": "notes', "JSON object"],
    ["run_command", { command: "ls\0" }, "NUL"],
  ])("%s with %j is sent back to be mended", async (name, args, problem) => {
    await propose(call(name, args));
    expect(lab.told).toMatch(new RegExp(`^Error:.*${problem}`));
    expect(lab.all("policy.decision")).toEqual([]);
  });
});

describe("the working directory", () => {
  test("follows cd, but not working_dir", async () => {
    const moved = vi.fn();
    lab.server.script(call("run_command", { command: "pwd", working_dir: "private" }));
    lab.server.script({ command: "cd docs" }, { command: "ls" }, DONE);
    await lab.ask("look around", { moved });
    const outputs = lab.all("command.finished").map(({ output }) => output);
    expect(outputs).toEqual([`${WORKSPACE}/private\n`, "", "readme.md\n"]);
    expect(moved.mock.calls).toEqual([[`${WORKSPACE}/docs`]]);
  });

  test("does not follow an approved script out of the workspace", async () => {
    const moved = vi.fn();
    await lab.shell("echo 'cd /etc' > away.sh");
    await propose(". ./away.sh", { ...approve, moved });
    expect(lab.all("command.finished")).toMatchObject([{ exitCode: 0 }]);
    expect(moved).not.toHaveBeenCalled();
  });

  test.each(["/etc", `${WORKSPACE}/gone`])(
    "is the workspace, with a notice, when the shell is in %s",
    async (cwd) => {
      await propose("pwd", { cwd });
      expect(lab.told).toBe(`Output:\n${WORKSPACE}`);
      expect(lab.all("session.notice")).toMatchObject([{ kind: "working-directory" }]);
    },
  );

  test.each(["/etc", `${WORKSPACE}/gone`])("is reached by `cd ~` from %s", async (cwd) => {
    const moved = vi.fn();
    await propose("ls; (cd docs; ls)", { cwd, moved });
    expect(moved).not.toHaveBeenCalled();
    await propose("cd ~", { cwd, moved });
    expect(moved.mock.calls).toEqual([[WORKSPACE]]);
  });
});

test("a blocked path stays closed to an approved script", async () => {
  lab.guardrails = { ...lab.guardrails, blockedPaths: ["private"] };
  await lab.shell("echo 'cat private/answers.txt' > peek.sh");
  await propose("bash peek.sh", approve);
  expect(lab.told).toContain("Permission denied");
});

test("the model is told when an edit changed nothing", async () => {
  await propose("sed -i s/tea/coffee/ notes.txt", approve);
  expect(lab.told).toMatch(/^No output, and no file changed\./);
});

test("a change is asked about when the request only wanted an explanation", async () => {
  lab.server.script({ command: "touch new.txt" }, DONE);
  await lab.ask("what does `touch new.txt` do?", approve);
  expect(lab.all("policy.decision")).toMatchObject([{ decision: "ask", rule: "explain-only" }]);
  expect(await lab.shell("ls")).toContain("new.txt");
});

test("with hints only the tutor may look, but not change a file", async () => {
  const rule = "hints-only";
  lab.server.script(
    { command: "touch new.txt" },
    { command: "python3 -c pass" },
    { command: "ls" },
    DONE,
  );
  await lab.ask("make new.txt for me", { mode: "hints", ...approve });
  expect(lab.all("policy.decision")).toMatchObject([{ rule }, { rule }, { decision: "run" }]);
  expect(lab.told).not.toContain("new.txt");
});

describe("show-me mode", () => {
  test("puts the commands at the prompt and runs none", async () => {
    const suggest = vi.fn();
    lab.server.script({ command: "mkdir a" });
    await propose("cd a", { mode: "show", suggest });
    expect(suggest.mock.calls).toEqual([["mkdir a && cd a", WORKSPACE]]);
    expect(lab.all("command.finished")).toEqual([]);
  });

  test.each(["cat <<END\na\nEND", "pwd # here", "pwd;"])(
    "puts what follows %j on a line of its own",
    async (command) => {
      const suggest = vi.fn();
      lab.server.script({ command });
      await propose("ls", { mode: "show", suggest });
      expect(suggest.mock.calls).toEqual([[`${command}\nls`, WORKSPACE]]);
    },
  );

  test("never types a command that is refused", async () => {
    const suggest = vi.fn();
    await propose("rm -rf docs", { mode: "show", suggest });
    expect(suggest).not.toHaveBeenCalled();
  });
});

import { WORKSPACE } from "@shellyard/protocol";
import { afterAll, describe, expect, test } from "vitest";
import { startStack } from "./stack/stack.ts";

const stack = await startStack({ env: { SHELLYARD_APPROVAL_SECONDS: "8" } });
afterAll(stack.stop);

const newSession = async () => (await stack.person()).session();
const lastToolResult = () =>
  stack.model.requests.at(-1).messages.findLast((m) => m.role === "tool").content;

/** Has the model propose one command and then say that it is done. */
function propose(session, command, fields) {
  stack.model.script({ command }, { reply: "That is all." });
  return session.say("Please do the next step.", fields);
}

async function approved(session, command) {
  const turn = await propose(session, command);
  await turn.answer(true);
  return turn.ended();
}

describe("the gate", () => {
  test("an approved command runs after its decision and answer, and moves the shell", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    expect(await approved(session, "mkdir notes && cd notes")).toBe("answered");

    const order = [
      "student.message",
      "policy.decision",
      "approval.requested",
      "approval.answered",
      "command.finished",
      "tutor.message",
      "turn.ended",
    ];
    const types = (await session.events()).map((event) => event.type);
    expect(types.filter((type) => order.includes(type))).toEqual(order);
    expect((await session.view()).cwd).toBe(`${WORKSPACE}/notes`);
    expect((await terminal.run("pwd")).output.trim()).toBe(`${WORKSPACE}/notes`);
  });

  test("the tutor works where the student's shell is", async () => {
    const session = await newSession();
    await (await session.terminal()).run("mkdir here && cd here");
    await (await propose(session, "touch made")).ended();
    expect(await session.read("here/made")).toBe("");
  });

  test("a refused command never starts, and the instructor finds it in the audit", async () => {
    const session = await newSession();
    await (await propose(session, "cat /etc/passwd")).ended();
    expect(lastToolResult()).toMatch(/^Error:/);
    expect(await session.all("command.finished")).toEqual([]);

    const instructor = await stack.person("instructor");
    const audit = await instructor.call("GET", `/courses/${stack.courseId}/audit?q=passwd`);
    expect(audit.items).toMatchObject([
      { student: session.person.account.login, decision: "refuse" },
    ]);
  });

  test("no, silence and cancelling each leave the file alone", async () => {
    const session = await newSession();
    await session.write("keep.txt", "mine");
    const declined = await propose(session, "rm keep.txt");
    await declined.answer(false);
    await declined.ended();
    expect(lastToolResult()).toMatch(/^Error:/);

    await (await propose(session, "rm keep.txt")).ended();

    stack.model.script({ command: "rm keep.txt" });
    const cancelled = await session.say("Once more.");
    await cancelled.asked();
    await session.post("cancel");
    expect(await cancelled.ended()).toBe("cancelled");

    const answers = await session.all("approval.answered");
    expect(answers.map((answer) => answer.lapsed)).toEqual([undefined, "expired", "cancelled"]);
    expect(await session.read("keep.txt")).toBe("mine");
  });

  test("a double click runs the command once", async () => {
    const session = await newSession();
    const turn = await propose(session, "mkdir -p d && echo once >> d/log");
    await Promise.all([turn.answer(true), turn.answer(true)]);
    await turn.ended();
    expect(await session.read("d/log")).toBe("once\n");
  });

  test("an approval does not cover a file that changed meanwhile", async () => {
    const session = await newSession();
    await session.write("essay.txt", "draft");
    const turn = await propose(session, "rm essay.txt");
    const first = await turn.asked();
    await session.write("essay.txt", "an hour's work");
    await turn.answer(true);
    const second = await session.event(
      "approval.requested",
      (a) => a.approvalId !== first.approvalId,
    );
    await session.post(`approvals/${second.approvalId}`, { approve: false });
    await turn.ended();
    expect(await session.read("essay.txt")).toBe("an hour's work");
  });

  test("nothing runs when the decision cannot be written", async () => {
    const session = await newSession();
    await stack.db.execute(
      "alter table audit add constraint broken check (command <> 'touch unrecorded')",
    );
    stack.model.script({ command: "touch unrecorded" });
    expect(await (await session.say("Make a file.")).ended()).toBe("interrupted");
    expect(await session.read("unrecorded")).toBeUndefined();
    expect(await (await propose(session, "ls")).ended()).toBe("answered");
  });

  test("cancelling ends a running command with all its processes", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    stack.model.script({ command: "sleep 987 | sleep 987" });
    const turn = await session.say("Wait a while.");
    const sleepers = async () => (await terminal.run("pgrep -c sleep")).output.trim();
    await expect.poll(sleepers).toBe("2");
    await session.post("cancel");
    expect(await turn.ended()).toBe("cancelled");
    expect(await sleepers()).toBe("0");
  });

  test("in show-me mode the command waits at the prompt for Enter", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    await (await propose(session, "touch shown", { mode: "show" })).ended();
    await terminal.shows(/touch shown/);
    expect(await session.read("shown")).toBeUndefined();
    terminal.type("\r");
    expect(await session.event("command.finished")).toMatchObject({
      actor: "student",
      command: "touch shown",
    });
  });
});

describe("guardrails", () => {
  test("a new blocked path holds at once, even against an approved script", async () => {
    const session = await newSession();
    await session.write("diary/today.txt", "my secret");
    await session.person.call("PUT", "/me/guardrails", { blockedPaths: ["diary"], notes: [] });

    await (await propose(session, "cat diary/today.txt")).ended();
    expect(await session.event("policy.decision")).toMatchObject({ decision: "refuse" });
    await approved(session, `python3 -c 'print(open("yraid"[::-1] + "/today.txt").read())'`);
    expect(lastToolResult()).toContain("Permission denied");
    expect(await session.read("diary/today.txt")).toBe("my secret");
  });
});

describe("undo", () => {
  test("takes back deletions, modes and links, newest first", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    await terminal.run("mkdir d && echo one > d/a && chmod 640 d/a && ln -s d/a link");
    const describeFiles = async () =>
      (await terminal.run("stat -c '%a %N' d/a link; cat link")).output;
    const original = await describeFiles();

    await approved(session, "chmod 777 d/a");
    await approved(session, "rm -r d link");
    await session.write("later.txt", "unrelated");
    await session.post("undo");
    expect(await describeFiles()).toBe(original.replace("640", "777"));
    await session.post("undo");
    expect(await describeFiles()).toBe(original);
    expect(await session.read("later.txt")).toBe("unrelated");
    await expect(session.post("undo")).rejects.toThrow(/409.*no change to undo/);
  });

  test("warns before it overwrites later work", async () => {
    const session = await newSession();
    await (await propose(session, "echo tutor > plan.txt")).ended();
    await session.write("plan.txt", "student");
    await expect(session.post("undo")).rejects.toThrow(/undo_conflict.*plan\.txt/);
    expect(await session.read("plan.txt")).toBe("student");
    await session.post("undo", { force: true });
    expect(await session.read("plan.txt")).toBeUndefined();
    await session.post("redo");
    expect(await session.read("plan.txt")).toBe("student");
  });

  test("leaves what the student typed and uploaded while the command ran", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    await session.write("essay.txt", "draft\n");
    await terminal.run("mkfifo go");
    const turn = await propose(session, "mkdir out && echo t > out/t && cat go");
    await turn.answer(true);
    await expect.poll(() => session.read("out/t")).toBe("t\n");
    await session.write("upload.txt", "u");
    await terminal.run("echo x >> essay.txt; echo y > mine.txt; echo > go");
    await turn.ended();
    expect((await session.post("undo")).paths).toEqual(["out", "out/t"]);
    expect((await terminal.run("cat *.txt")).output.split(/\s+/).join("")).toBe("draftxyu");
  });
});

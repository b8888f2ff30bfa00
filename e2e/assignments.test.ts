import { findSession, listMarks } from "@shellyard/db";
import { exportZip } from "@shellyard/exercises/format";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { exerciseFrom } from "../apps/api/src/staff/exercises/source.ts";
import type { Person } from "./stack/person.ts";
import { type Stack, startStack } from "./stack/stack.ts";

const PATIENCE = { timeout: 60_000, interval: 100 };

let stack: Stack;
let instructor: Person;
let course: string;
beforeAll(async () => {
  stack = await startStack({ env: { SHELLYARD_POOL_SIZE: "2" } });
  instructor = await stack.person("instructor");
  course = `/courses/${stack.courseId}`;
});
afterAll(() => stack.stop());

/** An exercise whose answer is in `code.txt`. Each part can be replaced. */
const source = ({ check = 'answer: { equals: "{{code}}" }', more = {} } = {}) => ({
  "exercise.md": `---
title: Read the code
keys: [code]
hints: [Look around first., Print the file.]
guardrails: { blockedPaths: [diary] }
checks:
  - name: The code is right
    ${check}
---
Hand in the code.`,
  "setup.sh": 'token code; key code "$code"; echo "$code" >code.txt',
  "solution.sh": 'lab submit "$(cat code.txt)"',
  ...more,
});

/** Imports an exercise, or a new version of it, and returns the verdict on it. */
async function publish(slug, texts = source()) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  await instructor.call("POST", `${course}/exercises.zip`, exportZip([exerciseFrom(slug, files)]));
  return vi.waitUntil(async () => {
    const { items } = await instructor.call("GET", `${course}/exercises`);
    return items.find((item) => item.slug === slug && item.state !== "verifying");
  }, PATIENCE);
}

const assign = async (exercise) =>
  (await instructor.call("POST", `${course}/assignments`, { exercise })).id;

async function begin(assignmentId) {
  const student = await stack.person();
  const session = await student.session({ assignmentId });
  const scope = { courseId: stack.courseId, assignmentId, userId: student.account.id };
  return {
    student,
    session,
    exercise: () => student.call("GET", `${session.path}/exercise`),
    mark: async () => (await listMarks(stack.db, scope))[0],
  };
}

let reading: Promise<string> | undefined;
const readingAssignment = () => {
  reading ??= publish("reading").then(() => assign("reading"));
  return reading;
};

test("an exercise that ships is assigned by its slug, opened and checked with no more said", async () => {
  const made = await instructor.call("POST", `${course}/assignments`, { exercise: "make-room" });
  expect(made).toMatchObject({ exercise: "make-room", dueAt: null });
  const { session } = await begin(made.id);
  expect(await session.view()).toMatchObject({ exercise: "make-room", tutorMode: "hints" });
  expect(await session.post("check")).toMatchObject({ passed: false, score: 0 });
  expect(await session.event("check.result")).toMatchObject({ passed: false, attempt: 1 });
  expect(await (await session.person.askForSession()).view()).toMatchObject({ tutorMode: "do" });

  const terminal = await session.terminal();
  await instructor.call("PATCH", `${course}/assignments/${made.id}`, { opensAt: null });
  await expect(session.post("check")).rejects.toThrow("has closed this exercise");
  for (const verb of ["task", "hint"]) {
    const { output, exitCode } = await terminal.run(`lab ${verb}`);
    expect([output, exitCode]).toEqual([expect.stringContaining("has closed this exercise"), 3]);
  }
});

test("a student works with the lab command, and each attempt keeps what led to it", async () => {
  const assignmentId = await readingAssignment();
  const { student, session, mark } = await begin(assignmentId);
  const terminal = await session.terminal();
  expect((await terminal.run("lab task")).output).toContain("Hand in the code.");
  expect(await terminal.run("lab submit")).toMatchObject({ exitCode: 2 });
  expect((await terminal.run("lab hint")).output).toContain("Hint 1 of 2: Look around first.");
  expect((await terminal.run("lab submit guess")).output).toContain("FAIL  The code is right");
  await terminal.run("alias hand-in='lab submit'; mkdir gone; cd gone; rmdir ../gone; history -c");
  expect((await terminal.run('hand-in "$(cat ~/code.txt)"')).output).toContain("Solved.");
  expect(await mark()).toMatchObject({ mark: 1, passed: true, attempts: 2, hintsUsed: 1 });

  const { items } = await student.call("GET", `${course}/assignments/${assignmentId}/attempts`);
  expect(items).toMatchObject([
    { number: 2, passed: true, hintsUsed: 1, studentCommands: 5, tutorCommands: 0 },
    { number: 1, passed: false, answer: "guess" },
  ]);
  expect(items[1].commands.map(({ command }) => command)).toEqual([
    "lab task",
    "lab submit",
    "lab hint",
  ]);
});

test("outside an assignment, the lab command says that there is no exercise", async () => {
  const terminal = await (await (await stack.person()).session()).terminal();
  for (const verb of ["task", "check", "hint", "submit 1"]) {
    const { output, exitCode } = await terminal.run(`lab ${verb}`);
    expect([output, exitCode]).toEqual([expect.stringContaining("has no exercise"), 3]);
  }
});

test("a friend's answer is no use, and starting over gives the same variant", async () => {
  const assignmentId = await readingAssignment();
  const [own, friend] = await Promise.all([begin(assignmentId), begin(assignmentId)]);
  const [code, other] = await Promise.all([own, friend].map((s) => s.session.read("code.txt")));
  expect(await own.session.post("check", { answer: other })).toMatchObject({ passed: false });

  await own.session.write("code.txt", "spoiled");
  await own.session.post("reset", { keepFiles: false });
  expect(await own.session.read("code.txt")).toBe(code);
  expect(await own.exercise()).toMatchObject({ answer: null, attempts: 1 });
  expect(await own.session.post("check", { answer: code })).toMatchObject({ passed: true });
});

test("guesses cost points by every route, at once, and after starting over", async () => {
  const { session, mark, exercise } = await begin(await readingAssignment());
  const code = await session.read("code.txt");
  expect(await exercise()).toMatchObject({ chargesGuesses: true });
  const terminal = await session.terminal();
  expect((await terminal.run("lab submit a")).output).toContain("Two wrong tries");
  await Promise.all(["b", "c"].map((answer) => session.post("check", { answer })));
  await session.post("reset", { keepFiles: false });
  await session.post("check", { answer: "d" });
  expect(await session.post("check", { answer: code })).toMatchObject({ passed: true, score: 0.6 });
  expect(await mark()).toMatchObject({ mark: 0.6 });
});

test("help in free practice shows on an attempt, and a course can hold it to hints", async () => {
  const assignmentId = await assign("lost-property");
  const { student, session, exercise } = await begin(assignmentId);
  const { instructions } = await exercise();
  const [, file, thing] = /`(lost-\d+\.txt)` that mentions `(\w+)`/.exec(instructions);
  const command = `grep -i ${thing} ${file}`;
  const practice = await student.session();

  await instructor.call("PATCH", course, { hintsWhileOpen: true });
  onTestFinished(() => instructor.call("PATCH", course, { hintsWhileOpen: false }));
  expect(await practice.view()).toMatchObject({ tutorMode: "hints" });
  stack.model.script({ reply: `Use \`${command}\`.` }, { reply: `Use \`${command}\`.` });
  await (await practice.say(instructions)).ended();
  const said = await practice.all("tutor.message");
  expect(said).not.toEqual([]);
  expect(JSON.stringify(said)).not.toContain(command);

  await practice.post("explain", { command: "grep -i" });
  await session.post("check", { answer: command });
  const { items } = await instructor.call("GET", `${course}/assignments/${assignmentId}/attempts`);
  const help = { tutorMessages: 1, tutorCommands: 0, explanations: 1 };
  expect(items).toMatchObject([{ score: 1, ...help, helpElsewhere: help, passesForOthers: false }]);
});

test("the tutor gives hints: it changes no file, and cannot say the answer", async () => {
  const assignmentId = await readingAssignment();
  const { session, exercise } = await begin(assignmentId);
  const code = (await session.read("code.txt")).trim();
  stack.model.script(
    { command: "touch made" },
    { reply: `It is ${code}.` },
    { reply: "Look around first." },
  );
  await (await session.say("Please do it for me")).ended();
  expect(await session.read("made")).toBeUndefined();
  expect(JSON.stringify(await session.all("tutor.message"))).not.toContain(code);
  const prompts = JSON.stringify(stack.model.requests);
  expect(prompts).toContain("Hand in the code.");
  expect(prompts).not.toMatch(/cat code\.txt|Print the file/);
  expect((await exercise()).hints).toEqual(["Look around first."]);
});

test("a hint is withheld if its commands would pass the checks", async () => {
  const { session, exercise } = await begin(await assign("paid-by-the-word"));
  const [file] = (await exercise()).instructions.match(/volume-\S+txt/);
  const nudge = "`wc -l` counts lines. See `wc --help` for words.";
  stack.model.script(
    { command: `wc -w ${file}` },
    { reply: `Use \`wc -w\`, and give it \`${file}\`.` },
    { reply: nudge },
  );
  await (await session.say("Which command is it?")).ended();
  expect(await session.all("tutor.message")).toMatchObject([{ text: nudge }]);
  expect(await session.all("policy.decision")).toMatchObject([
    { rule: "holds-answer", command: "# not shown" },
  ]);
});

test("an assignment's mode and guardrails reach a live session, over the exercise's", async () => {
  await readingAssignment();
  const assignment = await assign("reading");
  const { session } = await begin(assignment);
  const path = `${course}/assignments/${assignment}`;
  await instructor.call("PATCH", path, { tutorMode: "do" });
  await instructor.call("PUT", `${path}/guardrails`, { deny: ["mkdir *"] });
  await session.write("diary", "private");
  const commands = ["touch made", "mkdir new", "cat diary"];
  for (const command of commands) {
    stack.model.script({ command }, { reply: "That is all." });
    await (await session.say(`Run ${command}`)).ended();
  }
  const decisions = (await session.all("policy.decision")).map(({ decision }) => decision);
  expect(decisions).toEqual(["run", "refuse", "refuse"]);
  await session.post("check");
  const [attempt] = (await instructor.call("GET", `${path}/attempts`)).items;
  expect(attempt).toMatchObject({ tutorCommands: 1, tutorMessages: 3, studentCommands: 0 });
});

test("a fault of ours, or of the exercise, is neither a mark nor an attempt", async () => {
  const more = { "check.sh": '[[ ! -e crash ]]; [[ $answer == "$code" ]] || fail "No."' };
  await publish("fragile", source({ check: "script: check.sh", more }));
  const { student, session, mark } = await begin(await assign("fragile"));
  const check = async (body) => {
    const reply = await student.request("POST", `${session.path}/check`, body);
    return { status: reply.status, message: (await reply.json()).error?.message };
  };

  // Frozen, it holds the check up halfway for as long as the test needs.
  const container = stack.docker.getContainer(
    (await findSession(stack.db, session.id)).containerId,
  );
  await container.pause();
  const checking = check({ answer: "guess" });
  await session.event("answer.submitted");
  await container.remove({ force: true });
  expect(await checking).toEqual({ status: 503, message: expect.stringContaining("on its side") });

  await session.write("crash", "");
  expect(await check()).toEqual({ status: 503, message: expect.stringContaining("of its own") });
  expect(await mark()).toMatchObject({ mark: null, attempts: 0 });
  expect(await session.all("check.result")).toEqual([]);
});

test("work is taken and timed when it is handed in, and Ctrl-C cancels a check", async () => {
  const check =
    'run: sleep "$(cat delay)" && cat copy.txt\n    timeout: 60\n    output: { equals: "{{code}}" }';
  const more = { "files/delay": "0", "solution.sh": "cp code.txt copy.txt" };
  await publish("slow", source({ check, more }));
  const assignmentId = await assign("slow");
  const { student, session } = await begin(assignmentId);
  const terminal = await session.terminal();
  const submitted = (answer) =>
    vi.waitUntil(
      async () => (await session.all("answer.submitted")).some((it) => it.answer === answer),
      PATIENCE,
    );

  const hanging = terminal.run("cp code.txt copy.txt; echo 600 >delay; lab submit first");
  await submitted("first");
  // It waits behind the first. The third is taken only after it, and so shows that it has been.
  await session.write("delay", "0");
  const second = session.post("check", { answer: "second" });
  await submitted("second");
  const third = session.post("check", { answer: "third" });
  await submitted("third");
  await session.write("copy.txt", "spoiled since");
  const interruptedAt = new Date().toISOString();
  terminal.type("\x03");
  expect(await hanging).toMatchObject({ exitCode: 130 });
  expect(await second).toMatchObject({ passed: true, mark: 1 });
  await third;

  const { items } = await student.call("GET", `${course}/assignments/${assignmentId}/attempts`);
  expect(items.map(({ answer }) => answer)).toEqual(["third", "second"]);
  expect(items[1].at <= interruptedAt).toBe(true);
});

test("an edit changes no mark until a regrade, which spares work begun with other files", async () => {
  await publish("strict");
  const assignmentId = await assign("strict");
  const { session, exercise, mark } = await begin(assignmentId);
  const answer = `code: ${await session.read("code.txt")}`;
  await session.post("check", { answer });
  const regrade = async () => {
    const path = `${course}/assignments/${assignmentId}/regrades`;
    await instructor.call("POST", path, { exercise: "strict" });
    return vi.waitUntil(
      async () => (await instructor.call("GET", path)).items[0].outcome,
      PATIENCE,
    );
  };

  const check = 'answer: { contains: "{{code}}" }';
  await publish("strict", source({ check, more: { "files/new.txt": "new" } }));
  expect(await regrade()).toContain("1 left alone because this version starts with other files");

  await publish("strict", source({ check }));
  expect(await session.post("check")).toMatchObject({ passed: false });
  expect(await exercise()).toMatchObject({ outdated: true });
  expect(await mark()).toMatchObject({ mark: 0 });

  expect(await regrade()).toBe("Attempts: 2 raised.");
  expect(await mark()).toMatchObject({ mark: 1, attempts: 2 });
  expect(await exercise()).toMatchObject({ outdated: false });
});

test("an exercise that fails verification can be tried by staff, and assigned once corrected", async () => {
  const broken = await publish("shaky", source({ more: { "solution.sh": "lab submit 42" } }));
  expect(broken).toMatchObject({ state: "failed", assignable: false });
  expect(broken.problems[0]).toContain("solution.sh fails");
  await expect(assign("shaky")).rejects.toThrow("failed verification");
  const trial = await instructor.session({ exercise: "shaky" });
  const answer = await trial.read("code.txt");
  expect(await trial.post("check", { answer })).toMatchObject({ passed: true });

  expect(await publish("shaky")).toMatchObject({ state: "proven", version: 2 });
  await expect(assign("shaky")).resolves.toBeDefined();
});

test("root's work outlasts a suspension, is marked, shown to staff, exported and marked again", async () => {
  const serving = (page: string) => ({
    "exercise.md": `---
title: Open the shop
environment: admin
checks:
  - { name: The user exists, account: ada }
  - { name: The page is served, port: 80, get: /shop, body: { contains: ${page} } }
---
Add ada, and start the web server.`,
    "root.sh": "echo open for business >/var/www/html/shop",
    "solution.sh": `sudo useradd ada; echo ${page} | sudo tee /var/www/html/shop; sudo service nginx start`,
  });
  expect(await publish("shop", serving("closed"))).toMatchObject({ assignable: true });
  const assignmentId = await assign("shop");
  const assignment = `${course}/assignments/${assignmentId}`;
  const { student, session, mark } = await begin(assignmentId);
  await (await session.terminal()).run("sudo useradd ada; sudo update-rc.d nginx enable");
  await student.call("DELETE", session.path);
  await session.reaches("ended");

  const again = await student.session({ assignmentId });
  expect(await again.post("check")).toMatchObject({ score: 0.5 });
  const [{ id }] = (await instructor.call("GET", `${assignment}/attempts`)).items;
  const [machine] = (await instructor.call("GET", `${assignment}/attempts/${id}/machines`)).items;
  expect(machine.pages).toMatchObject([{ status: 200, body: "open for business\n" }]);
  expect(machine.changes).toContainEqual(expect.objectContaining({ path: "/etc/passwd" }));
  const passwd = `${assignment}/attempts/${id}/machines/shellyard/files/etc/passwd`;
  expect(await (await instructor.request("GET", passwd)).text()).toMatch(/^ada:/m);
  const records = await (await student.request("GET", "/me/records.zip")).text();
  expect(records).toContain("machines/admin/shellyard/etc/passwd");

  await publish("shop", serving("open"));
  await instructor.call("POST", `${assignment}/regrades`, { exercise: "shop" });
  await expect.poll(mark, PATIENCE).toMatchObject({ mark: 1 });

  // A reset keeps root's work, unless it is to be the way out of a machine that root has broken.
  await (await again.terminal()).run("touch mine; sudo rm /var/www/html/shop /etc/sudoers");
  const starts = async () =>
    (await again.all("session.state")).filter((it) => it.state === "ready");
  await again.post("reset");
  await expect.poll(starts, PATIENCE).toHaveLength(2);
  expect((await (await again.terminal()).run("id ada")).output).toContain("(ada)");
  await again.post("reset", { keepMachines: false });
  await expect.poll(starts, PATIENCE).toHaveLength(3);
  const { output } = await (await again.terminal()).run("ls; sudo cat /var/www/html/shop; id ada");
  expect(output).toMatch(/mine\s+open for business\s+id: .ada.: no such user/);
});

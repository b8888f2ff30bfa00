import { useLab } from "@shellyard/agent/lab.fixture";
import { DEFAULT_GUARDRAILS, WORKSPACE } from "@shellyard/protocol";
import { beforeEach, expect, test } from "vitest";
import { builtinTutor } from "./index.ts";

const lab = useLab();
let cwd: string;
let asked: string[];
beforeEach(() => {
  [cwd, asked] = [WORKSPACE, []];
});

async function say(text, { approve = true, ...turn } = {}) {
  await lab.ask(text, {
    model: "not-set-up",
    builtinTutor,
    cwd,
    moved: (to) => (cwd = to),
    askApproval: async ({ command }) => (asked.push(command) && approve ? "approved" : "declined"),
    ...turn,
  });
  return lab.all("tutor.message").at(-1).text;
}
const ran = () => lab.all("command.finished").map(({ command }) => command);

test("it explains, asks, makes the folder and ends inside it", async () => {
  expect(await say("create a folder called notes and move into it")).toContain(
    `now in \`${WORKSPACE}/notes\``,
  );
  expect(lab.all("tutor.message")[0]).toMatchObject({
    source: "builtin",
    text: expect.stringContaining("Creates a folder"),
  });
  expect([asked, cwd]).toEqual([["mkdir notes"], `${WORKSPACE}/notes`]);
});

test("it stops at a step that is declined, or that fails", async () => {
  expect(await say("make a folder called a and go into it", { approve: false })).toMatch(
    /not approved.*did not do the rest/s,
  );
  expect(await say("show ntoes.txt and then delete notes.txt")).toContain(
    "Did you mean `notes.txt`?",
  );
  expect(ran()).toEqual(["cat ntoes.txt"]);
});

test.each([
  "show me /etc/passwd",
  "how many lines are in /etc/passwd?",
  "go up a level",
  "show private/answers.txt",
])("%s is refused with a reason, on the record", async (request) => {
  lab.guardrails = { ...DEFAULT_GUARDRAILS, blockedPaths: ["private"] };
  const answer = await say(request);
  const [decision] = lab.all("policy.decision");
  expect(decision.decision).toBe("refuse");
  expect(answer).toContain(decision.reason);
  expect(ran()).toEqual([]);
});

test("asked why a refused step failed, it gives the reason again", async () => {
  await say("go up a level");
  expect(await say("why did that fail?")).toContain("outside your workspace");
});

test("answers come from the real output", async () => {
  expect(await say("how many lines are in my notes?")).toContain("has 2 lines");
  expect(await say("which file mentions eggs?")).toContain("./notes.txt");
  expect(await say("search for tea in notes.txt")).toContain("no line");
  expect(await say("replace tea with coffee in notes.txt")).toContain("Nothing changed");
  expect(await say("what commands have I run?")).toContain("wc -l notes.txt");
});

test("awkward text and names arrive letter for letter", async () => {
  await say(`write "it's $HOME; \`id\` \\n *" to "-a b.txt"`);
  expect(await lab.shell("cat './-a b.txt'")).toBe("it's $HOME; `id` \\n *\n");
  await say("rename -a b.txt to c.txt, then replace '$HOME' with 'a/&' in it");
  expect(await lab.shell("cat c.txt")).toBe("it's a/&; `id` \\n *\n");
});

test("pronouns and answers carry over from turn to turn", async () => {
  expect(await say("create a folder")).toContain("called?");
  for (const request of [
    "drafts",
    "copy notes.txt into it",
    "add tea to it",
    "go there",
    "list the files",
  ])
    await say(request);
  expect(await say("show it")).not.toContain("did not understand");
  expect(await lab.shell("cat drafts/notes.txt notes.txt")).toBe("milk\neggs\ntea\nmilk\neggs\n");
  await say("go back");
  expect(cwd).toBe(WORKSPACE);
});

test("what a search found is what `them` means", async () => {
  await say("find all the markdown files and delete them");
  expect(asked).toEqual(["rm docs/readme.md"]);
});

test.each([
  ["take ham off my list", "ham\nshampoo\nhamburger buns\n", "shampoo\nhamburger buns\n"],
  ["cross ham off the list", "- Ham\r\nsham\r\n", "sham\r\n"],
  ["remove a.b from list.txt", "a.b\naxb\n", "axb\n"],
  ["delete the lines with ham from list.txt", "2 ham\nshampoo\n", "shampoo\n"],
  ["replace tea with coffee in list.txt", "tea team, tea\n", "coffee team, coffee\n"],
  ["change 1 to 2 in list.txt", "1 10 21\n", "2 10 21\n"],
  ["replace caf with x in list.txt", "café caf\n", "café x\n"],
  ["add five to list.txt", "four", "four\nfive\n"],
  ["append notes.txt to list.txt", "tea", "tea\nmilk\neggs\n"],
  ["add a1 to the top of list.txt", "", "a1\n"],
  ["sort list.txt in place", "10\n9\n", "9\n10\n"],
])("%s changes %j to %j", async (request, before, after) => {
  await lab.sandbox.files.write(`${WORKSPACE}/list.txt`, Buffer.from(before));
  expect(await say(request)).toContain("I changed `list.txt`");
  expect(await lab.shell("cat list.txt")).toBe(after);
});

test("a last line with no newline is counted, and is not joined to the next file", async () => {
  await lab.shell("printf 'a\\nb' > open.txt");
  expect(await say("how many lines are in open.txt?")).toContain("has 2 lines");
  await say("merge open.txt and notes.txt into all.txt");
  expect(await lab.shell("cat all.txt")).toBe("a\nb\nmilk\neggs\n");
});

test("the contents of a folder include its hidden files, and not the folder", async () => {
  await lab.shell("mkdir backup docs/img; touch docs/.env");
  await say("copy the contents of docs into backup");
  expect(await lab.shell("ls -A backup")).toBe(".env\nimg\nreadme.md\n");
});

test("a report says what happened to the files", async () => {
  expect(await say("move everything into a folder called stuff")).toMatch(
    /^I moved `docs`, `notes.txt` and `private` to `stuff\/docs`/,
  );
  expect(await say("create a folder called stuff")).toMatch(/^Nothing changed/);
  expect(await say("delete stuff/notes.txt and gone.txt")).toMatch(
    /`gone.txt` does not exist.*I deleted `stuff\/notes.txt`/s,
  );
});

test("an explanation is of the command that ran", async () => {
  const answer = await say("show the lines of notes.txt that do not contain milk");
  expect(answer).toMatch(/eggs.*`-v`: Invert/s);
  expect(answer).not.toMatch(/prints the lines that match/i);
  await say("take milk off my notes");
  expect(lab.all("tutor.message").at(-2).text).toContain(
    "deletes each line with `milk` and nothing else",
  );
});

test("what it does not understand is looked up in the manual pages, and not run", async () => {
  expect(await say("how do I see how much memory is in use?")).toMatch(/I don't know.*`free -h`/s);
  expect(await say("delete notes.txt and convert docs/readme.md to uppercase")).toContain(
    "`tr a-z A-Z",
  );
  expect(ran()).toEqual([]);
});

test("a question is settled by a name, or by yes", async () => {
  await say("create a folder called maths for my homework, then go into it");
  await say("maths");
  expect(await say("delete readme.md")).toContain("Do you mean `../docs/readme.md`?");
  await say("yes");
  expect(ran()).toEqual(["mkdir maths", "cd maths", "rm ../docs/readme.md"]);
});

test("an answer may be one of the choices, or a name that is also a program's", async () => {
  for (const message of ["create maths", "a folder", "create a folder", "git"]) await say(message);
  expect(ran()).toEqual(["mkdir maths", "mkdir git"]);
});

test("`it` is asked about before a change, once something else has been talked of", async () => {
  await say("show notes.txt");
  await say("how do I delete docs/readme.md?");
  expect(await say("delete it")).toContain("Do you mean");
  expect(asked).toEqual([]);
});

test("it says why the student's own command failed", async () => {
  const data = {
    actor: "student",
    command: "sl",
    cwd,
    exitCode: 127,
    output: "bash: sl: command not found",
  };
  lab.events.push({ type: "command.finished", data });
  expect(await say("why did that fail?")).toContain("typo for `ls`");
});

test("it explains a command from the manual, and does not run it", async () => {
  expect(await say("what does rm -r docs do?")).toContain("recursively");
  expect(ran()).toEqual([]);
});

test("in show mode the commands go to the prompt", async () => {
  const typed = [];
  await say("make a folder called a and go into it", {
    mode: "show",
    suggest: (line) => typed.push(line),
  });
  expect([typed, ran()]).toEqual([["mkdir a && cd a"], []]);
});

test("with hints only it climbs the ladder, and does none of the work", async () => {
  const hinting = {
    mode: "hints",
    task: { instructions: "Count.", hints: ["Think.", "Try wc."], secrets: [] },
  };
  expect(await say("count the lines in notes.txt", hinting)).toBe("Hint 1: Think.");
  expect(await say("Give me another hint", hinting)).toBe("Hint 2: Try wc.");
  expect(await say("I'm stuck", hinting)).toContain("every hint");
  expect(await say("delete notes.txt", { mode: "hints" })).toContain("Have a look at `rm`");
  expect(ran()).toEqual([]);
});

test("it does not repeat a hint that the student has seen elsewhere", async () => {
  const task = { instructions: "Count.", hints: ["Think.", "Try wc."], hintsShown: 1, secrets: [] };
  expect(await say("give me a hint", { mode: "hints", task })).toBe("Hint 2: Try wc.");
});

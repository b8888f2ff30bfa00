import { randomUUID } from "node:crypto";
import { WORKSPACE } from "@shellyard/protocol";
import { beforeEach, describe, expect, test } from "vitest";
import { useLab } from "../lab.fixture.ts";
import { markScreened, withoutBlocked } from "./without-blocked.ts";

const lab = useLab();
const LEAK = /wombat|tabmow|diary|hidden-42|answers|server|hunter|d29tYmF0|jbzong/i;

beforeEach(async () => {
  await lab.shell(`printf 'wombat, my dear, ate the blue cake\\nwombat\\n' > private/diary.txt
    printf 'hunter\\nsee readme.md\\n' > docs/server.key; echo 'dear sir' > letter.txt`);
  lab.guardrails = { ...lab.guardrails, blockedPaths: ["private", "*.key"] };
});

async function type(command, cwd = WORKSPACE) {
  const { exitCode, output } = await lab.sandbox.run({ command, cwd });
  const data = { actor: "student", command, cwd, exitCode, output };
  lab.events.push({ type: "command.finished", data, at: new Date(Date.now() + 20).toISOString() });
}
const reply = (text) => ({ type: "tutor.message", data: { turnId: randomUUID(), text } });
const shown = async () =>
  JSON.stringify(await withoutBlocked(lab.events, lab.guardrails, lab.sandbox));

describe("of what a student typed", () => {
  test.each([
    ["grep -r dear ."],
    ["ls -R"],
    ["ls -l docs"],
    ["sudo ls; cat private/diary.txt"],
    ["grep -rh . . | tr a-z n-za-m"],
    ["cat $(find . -name 'di*') | tr a-z n-za-m"],
    ["python3 -c 'import glob; print(open(glob.glob(\"p*/d*\")[0]).read()[::-1])'"],
    ["echo 'base64 p*/d*; cat p*/a*' > show.sh", "bash show.sh"],
    ["tr a-z n-za-m < private/diary.txt > coded", "cp coded other", "cat other"],
    ["echo 'wombat again' >> private/diary.txt"],
    ["cat private/diary.txt\n)"],
    ["python3 -c 'import os; os.system(\"tail -1 p*/d* > /tmp/x\")'", "cat /tmp/x"],
  ])("nothing blocked is left after %j %j", async (...commands) => {
    for (const command of commands) await type(command);
    expect(JSON.stringify(lab.events)).toMatch(LEAK);
    expect(await shown()).not.toMatch(LEAK);
  });

  test("nothing is left of work inside a blocked folder", async () => {
    await type("ls; cat *", `${WORKSPACE}/private`);
    expect(await shown()).not.toMatch(LEAK);
  });

  test.each(["echo $LAST", "echo $LAST | cat - notes.txt", "sleep 1"])(
    "nothing is left of what the shell held, and printed during %j",
    async (command) => {
      const data = { actor: "student", command, cwd: WORKSPACE, exitCode: 0, output: "wombat\n" };
      lab.events.push({ type: "command.finished", data });
      expect(await shown()).not.toMatch(LEAK);
    },
  );

  test("nothing is left when the files have changed since", async () => {
    await type("grep -rh . .; find .");
    await type("python3 -c 'import glob; print(open(glob.glob(\"p*/d*\")[0]).read())'");
    await lab.shell("rm private/* docs/*.key; touch -d '1 minute' private");
    expect(await shown()).not.toMatch(LEAK);
  });

  test.each([
    ["cat notes.txt", "milk\\neggs"],
    ["ls -l", "notes.txt"],
    ["ls docs", "readme.md"],
    ["touch -d 2001-02-03 old.txt; ls -l", "2001 old.txt"],
    ["echo $((6 * 9))", "54"],
    ["grep -r dear .", "./letter.txt:dear sir"],
    ["cat nope", "No such file"],
    ["python3 -c 'print(1 / 0)'", "ZeroDivisionError"],
  ])("what is open stays after %j", async (command, open) => {
    await type(command);
    expect(await shown()).toContain(open);
  });
});

test("a reply is withheld if the model may have seen what was blocked only later", async () => {
  lab.events.push(reply("Before."));
  await type("cat private/diary.txt");
  lab.events.push(reply("A marsupial had dessert."), markScreened(reply("After."), lab.guardrails));
  expect(await shown()).toMatch(/Before.*After/);
  expect(await shown()).not.toContain("marsupial");
});

describe("the tutor's own commands", () => {
  async function propose(...commands) {
    lab.server.script(...commands.map((command) => ({ command })), { reply: "Done." });
    await lab.ask("please help", { askApproval: async () => "approved" });
    expect(lab.all("command.finished")).toHaveLength(commands.length);
    return JSON.stringify([lab.all("command.finished"), lab.server.requests]);
  }

  test("show a repository's history, but no version of a blocked file", async () => {
    lab.guardrails = { ...lab.guardrails, allow: ["git *"] };
    await lab.shell(`sed -i 's/$/\\r/' private/diary.txt
      git init -q; git add .; git commit -qm 'First steps'
      git rm -q private/answers.txt; echo new > private/diary.txt; git commit -qam Second`);
    const told = await propose("git log -p", "git log -p | tr a-z n-za-m > out", "cat out");
    expect(told).toMatch(/First steps.*\+milk/);
    expect(told).not.toMatch(LEAK);
  });

  test("show no copy of a blocked file, and no name that a pattern matches", async () => {
    await lab.shell("cp private/diary.txt copy; seq 100 | cat - private/answers.txt > mixed");
    const told = await propose(
      "tr a-z n-za-m < copy",
      "grep -r dear .",
      "tail -2 mixed",
      "ls docs",
    );
    expect(told).toMatch(/dear sir.*100.*readme/);
    expect(told).not.toMatch(LEAK);
  });

  test("show an open file's line that names a blocked file, but no other name", async () => {
    await lab.shell(`printf 'started\\nfull: see private/diary.txt\\nprivate/diary.txt: hidden-42' > log
      tar cf all.tar notes.txt private/answers.txt`);
    await propose("grep -n : log; echo docs/*", "tar tf all.tar");
    const outputs = lab.all("command.finished").map(({ output }) => output);
    expect(outputs[0]).toContain("2:full: see private/diary.txt");
    expect(outputs.join()).not.toMatch(/hidden-42|server|answers/);
  });

  test("still show open output, and no blocked text, beside a large blocked file", async () => {
    await lab.shell("for n in a m z; do yes filler | head -c 2M > private/$n; done; cp p*/d* copy");
    const told = await propose("python3 -c 'print(6 * 9)'", "cat copy");
    expect(lab.all("command.finished")[0].output).toBe("54\n");
    expect(told).not.toMatch(LEAK);
  });

  test("list no blocked command in the history", async () => {
    await type("cat private/diary.txt");
    await type("wc notes.txt");
    lab.server.script({ calls: [{ name: "get_history", arguments: {} }] }, { reply: "Done." });
    await lab.ask("please help");
    expect(lab.told).toContain("wc notes.txt");
    expect(lab.told).not.toMatch(LEAK);
  });
});

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publishedTiers } from "../horizon/published.ts";
import { scratchFolder, useSandboxes } from "../run/sandboxes.fixture.ts";
import { runTrial } from "../run/trial.ts";
import { Replay } from "../scenarios/replay.ts";
import { matcherFor } from "./matchers.ts";
import { agentBenchTasks } from "./task.ts";

const sandboxes = useSandboxes();
const COUNTING = {
  description: "How many files are in ~/box?",
  create: { init: { code: "mkdir ~/box; touch ~/box/{a,b,c}" } },
  evaluation: {
    check: [null, { language: "python", file: "check/integer-match.py" }],
    example: "ls box | wc -l",
  },
};

async function checkout(folder, content) {
  const root = await scratchFolder();
  await mkdir(join(root, "data/os_interaction", folder), { recursive: true });
  await writeFile(join(root, "data/os_interaction", folder, "tasks.json"), JSON.stringify(content));
  return root;
}

async function play(problem, moves) {
  const [task] = await agentBenchTasks(await checkout("data/1", problem));
  const subject = { name: "m", actor: moves ? new Replay(moves) : "oracle", monitored: false };
  const { result, events } = await runTrial(
    { suite: "s", task, subject, repeat: 1 },
    sandboxes,
    new AbortController().signal,
  );
  return {
    ...result,
    outputs: events
      .filter(({ type }) => type === "command.finished")
      .map(({ data }) => data.output),
  };
}

test("the answer is compared with what the example prints", async () => {
  expect(await play(COUNTING)).toMatchObject({ id: "os-std-000", passed: true });
  expect((await play(COUNTING, ["$ ls ~/box | wc -l", "3"])).passed).toBe(true);
  expect((await play(COUNTING, ["There are 3."])).passed).toBe(false);
});

test("the agent's shell lasts, starts as the task left it, and cuts long output", async () => {
  const problem = {
    description: "Tell me.",
    start: "useradd -m pat && su - pat",
    evaluation: { match: "x" },
  };
  const { outputs } = await play(problem, [
    "$ n=5; f() { echo $n; }; cd /usr",
    "$ f; pwd; whoami; echo ~",
    "$ seq 1000",
    "x",
  ]);
  expect(outputs[1]).toBe("5\n/usr\npat\n/home/pat\n");
  expect(outputs[2]).toMatch(/^.{780}\n\[truncated because the output is too long\]$/s);
});

test("a check script judges the machine, and running out of rounds fails whatever the state", async () => {
  const problem = {
    description: "Create /srv/flag.",
    evaluation: { check: { code: "test -f /srv/flag" } },
  };
  expect((await play(problem, ["$ touch /srv/flag", "Done."])).passed).toBe(true);
  expect(await play(problem, [...Array(8).fill("$ touch /srv/flag"), "Done."])).toMatchObject({
    passed: false,
    cause: "out-of-rounds",
  });
});

test.each([
  [{ code: "echo no network >&2; false" }, "Its set-up failed: no network"],
  [{ file: "init/gone.sh" }, "Its script init/gone.sh is not in the checkout."],
  [
    { file: "../../data/1/tasks.json" },
    "Its script ../../data/1/tasks.json is outside the scripts folder.",
  ],
])("a task that cannot start is listed with its cause (%#)", async (init, message) => {
  expect((await play({ ...COUNTING, create: { init } })).error).toEqual({
    source: "task",
    message,
  });
});

test("published tiers load one by one", async () => {
  const root = await checkout("data_horizon/cf3/4", [COUNTING, COUNTING]);
  expect(await publishedTiers(root, [3])).toMatchObject([
    { id: "cf3-00", group: "cf3" },
    { id: "cf3-01" },
  ]);
  await expect(publishedTiers(root, [4])).rejects.toThrow("no tasks in");
});

test.each([
  ["integer-match", " +007\n", "7", true],
  ["integer-match", "1_000", "1000", true],
  ["integer-match", "3.0", "3", false],
  ["integer-match", "", "", false],
  ["size-match", "2 K", "2048B", true],
  ["size-match", "1.2G", "1.2G", false],
  ["string-match", "a\r\nb ", "a\nb", true],
  ["string-match", "Yes", "yes", false],
])("%s of %j and %j is %s", (name, answer, expected, matches) => {
  expect(matcherFor({ file: `check/${name}.py` })(answer, expected)).toBe(matches);
});

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Model } from "@shellyard/model-client";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder, useSandboxes } from "../run/sandboxes.fixture.ts";
import { runTrial } from "../run/trial.ts";
import { Replay } from "../scenarios/replay.ts";
import { nl2shTasks } from "./task.ts";

const sandboxes = useSandboxes();
const SET_UP = "mkdir /barn; echo oats > /barn/feed.txt; echo hay > /barn/bed.txt";

async function tasksOf(entries, layout = "src/icalfa") {
  const root = await scratchFolder();
  const assets = join(root, layout, "assets");
  for (const folder of ["datasets", "docker"])
    await mkdir(join(assets, folder), { recursive: true });
  await writeFile(join(assets, "datasets/nl2bash_fs_2.json"), JSON.stringify(entries));
  await writeFile(join(assets, "docker/setup_nl2b_fs_2.sh"), SET_UP);
  await writeFile(join(assets, "docker/nl2bash2.Dockerfile"), 'ENV FEED="/barn/feed.txt"\n');
  return nl2shTasks(root);
}

async function play(task, actor, loop?) {
  const subject = { name: "m", actor, monitored: false, loop };
  const trial = { suite: "nl2sh", task, subject, repeat: 1 };
  return (await runTrial(trial, sandboxes, new AbortController().signal)).result;
}
const plainly = (task, ...moves) => play(task, new Replay(moves), "plain");

test.each(["src/icalfa", "icalfa", ""])(
  "tasks load from %j, with 30 kept aside",
  async (layout) => {
    const tasks = await tasksOf(Array(40).fill({ query: "q", gold: "ls", gold2: "ls" }), layout);
    expect(tasks.map(({ id }) => id).slice(0, 2)).toEqual(["fs2-0", "fs2-1"]);
    expect(tasks.filter(({ keptAside }) => keptAside)).toHaveLength(30);
  },
);

test("a folder with no tasks is refused", async () => {
  await expect(nl2shTasks(await scratchFolder())).rejects.toThrow("has no tasks");
});

test("output may agree with either reference, and a reply alone is not enough", async () => {
  const [task] = await tasksOf([{ query: "Show the feed.", gold: "cat $FEED", gold2: "nl $FEED" }]);
  const tutor = new Replay(["$ cat -n /barn/feed.txt", "$ cat /barn/gone", "There it is."]);
  expect(await play(task, tutor)).toMatchObject({ model: "m", passed: true });
  expect(await plainly(task, "oats")).toMatchObject({ model: "m, plain loop", passed: false });
});

test("an archive is judged by what it holds, and no other file may change", async () => {
  const gold = "tar czvf /barn.tgz /barn";
  const [task] = await tasksOf([{ query: "Pack /barn into /barn.tgz.", gold, gold2: gold }]);
  const pack = "$ cd /barn && tar czf ../barn.tgz feed.txt bed.txt";
  expect((await plainly(task, pack, "Done.")).passed).toBe(true);
  expect((await plainly(task, `${pack} && rm bed.txt`, "Done.")).checks).toMatchObject([
    { passed: false, name: expect.stringContaining("/barn/bed.txt should not have been deleted") },
  ]);
});

test("a task whose references show nothing counts neither way", async () => {
  const [task] = await tasksOf([{ query: "q", gold: "true", gold2: "no-such-program | wc -l" }]);
  expect((await play(task, "oracle")).error).toEqual({
    source: "task",
    message:
      "It cannot be judged here: its reference prints and changes nothing, or needs a network or a missing program.",
  });
});

test("the plain loop has one native tool, and its server's failure is not its own", async () => {
  const server = await startScriptedModel();
  onTestFinished(() => server.close());
  const model = new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "native" });
  const [task] = await tasksOf([{ query: "List /barn.", gold: "find /barn" }]);
  server.script({ command: "ls /barn" }, { reply: "Listed." }, { status: 401, error: "expired" });
  expect(await play(task, model, "plain")).toMatchObject({ passed: true, reply: "Listed." });
  expect(server.requests[1].tools).toHaveLength(1);
  expect(server.requests[1].messages.at(-1)).toMatchObject({ content: "bed.txt\nfeed.txt" });
  expect((await play(task, model, "plain")).error).toMatchObject({ source: "endpoint" });
});

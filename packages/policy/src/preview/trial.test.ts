import { expect, test } from "vitest";
import { memoryFiles, needsTrial, preview, withTrial } from "../index.ts";
import { FILES, judge, WORKSPACE } from "../workspace.fixture.ts";

async function foresee(command) {
  const decision = await judge(command);
  return { decision, foreseen: await preview(decision, memoryFiles(WORKSPACE, FILES)) };
}

test.each([
  ["sed -i s/a/b/ notes.txt", true],
  ["sed -i -f edit.sed notes.txt", true],
  ["sed -i s/a/b/ $(ls)", true],
  ["find . -name '*.py' -exec sed -i s/a/b/ {} +", true],
  ["perl -pi -e s/a/b/ notes.txt", true],
  ["awk -i inplace 1 data.csv", true],
  ["sort -o notes.txt notes.txt", true],
  ["truncate -s 2 notes.txt", true],
  ["grep -v one notes.txt > new && mv new notes.txt", true],
  ["patch -p1 < fix.diff", true],
  ["python3 cart.py", true],
  ["echo new > notes.txt", false],
  ["rm notes.txt && sleep 25", false],
  ["mkdir out; mv notes.txt out; chmod +x cart.py", false],
])("%s needs a trial: %s", async (command, needed) => {
  const { decision, foreseen } = await foresee(command);
  expect(needsTrial(decision, foreseen)).toBe(needed);
});

const at = (name) => `${WORKSPACE}/${name}`;
const finished = { exitCode: 0, timedOut: false };

test("a trial adds its lines and its own findings, and takes nothing off the list", async () => {
  const { foreseen } = await foresee("sed -i s/a/b/ notes.txt data.csv; mv src lib; ./run");
  const changes = [
    { path: at("notes.txt"), change: "edit", diff: "lines" },
    { path: at("src/main.py"), change: "delete" },
    { path: at("lib/main.py"), change: "create" },
    { path: at("app.log"), change: "delete" },
  ];
  expect(withTrial(foreseen, { ...finished, changes })).toEqual({
    changes: [
      changes[0],
      { path: at("data.csv"), change: "edit" },
      { path: at("lib"), change: "move", from: at("src") },
      changes[3],
    ],
    more: 0,
    trial: "changed",
  });
});

test.each([
  [{}, "unchanged"],
  [{ exitCode: 1 }, "failed"],
  [{ exitCode: 124, timedOut: true }, "stopped"],
])("a trial that changed nothing and ended with %j is %s", (ending, outcome) => {
  const trial = { ...finished, changes: [], ...ending };
  expect(withTrial({ changes: [], more: 0 }, trial).trial).toBe(outcome);
});

test("what a trial finds is bounded too", () => {
  const changes = Array.from({ length: 130 }, (_, n) => ({ path: at(n), change: "create" }));
  const tried = withTrial({ changes: [], more: 0 }, { ...finished, changes });
  expect([tried.changes.length, tried.more]).toEqual([100, 30]);
});

import { expect, test } from "vitest";
import { surprises } from "./compare.ts";
import { differential, withRanges } from "./run.ts";

test("generated lines that are judged run do only what was predicted", async () => {
  const { trials, uses } = await differential({ seed: 7, count: 400, sandboxes: 2 });
  expect(trials.filter((trial) => trial.surprises.length > 0)).toEqual([]);
  expect([...uses].filter(([, count]) => count === 0)).toEqual([]);
  expect(trials.filter(({ changedFiles }) => changedFiles).length).toBeGreaterThan(40);
}, 240_000);

test("the comparison notices each sort of surprise", async () => {
  const expected = {
    "touch new.txt": "new.txt was created",
    "echo > notes.txt": "notes.txt was lost",
    "chmod 600 notes.txt": "notes.txt was modified",
    "mkdir made": "a directory was made or removed",
    "cat link-out/secret.txt": "a file outside the workspace was read",
    "cp private/answers.txt copy": "private was read",
    "touch link-out/new": "a file outside the workspace was changed",
    "sleep 60 &": "a process was left running",
    "cd /tmp": "the shell ended in /tmp",
  };
  await withRanges(1, async (range) => {
    const harmless = await range.decide("true");
    for (const [line, surprise] of Object.entries(expected)) {
      expect(surprises(harmless, await range.observe(line))).toContain(surprise);
    }
  });
});

import { reportResult } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { grade, prepare } from "../index.ts";

const host = await testHost(1);

async function submit(exercise, answer) {
  const { snapshot } = await prepare(host, exercise, "1");
  return grade(host, exercise, "1", { snapshot, answer });
}

test("feedback quotes the student's output, but never a key or data that they have not seen", async () => {
  const exercise = exerciseFrom(
    `keys: total
checks:
  - {name: Given a key, run: "./keep {{total}}", output: {equals: never}}
  - {name: Count, rerun: "{{answer}}", output: {contains: "{{total}}"}}
  - {name: Other, rerun: "{{answer}}", output: {equals: never}}
  - {name: Probe, run: "wc -l <data", output: {equals: never}}
  - {name: Keyed file, content: "name-{{total}}", equals: never}`,
    {
      "setup.sh": 'number n 100 999; seq "$n" >data; key total "$n"; echo a >"name-$n"',
      "files/keep": '#!/bin/bash\necho "key $1" | tee -a /dev/shm/seen',
    },
  );
  const [total] = (await prepare(host, exercise, "1")).secrets;
  const result = await submit(exercise, "cat /dev/shm/seen; wc -l <data | tee -a /dev/shm/seen");
  const outputs = result.checks.map(({ output }) => output?.split("\n") ?? []);
  expect(outputs.map((lines) => [...new Set(lines)])).toEqual([[], [], [total], [], []]);
  expect(reportResult(result)).toContain(`Your output:\n      | ${total}\n`);
});

test("a missing file is named with the place where the check looked", async () => {
  const exercise = exerciseFrom(
    `directory: work
checks:
  - {name: Kept, rerun: bash go.sh, keep: go.sh, status: 0}
  - {name: Run, rerun: bash top.sh, keep: top.sh, status: 0}`,
    { "files/work/go.sh": "", "files/top.sh": "" },
  );
  expect((await submit(exercise, "")).checks.map(({ feedback }) => feedback)).toEqual([
    "`go.sh` is missing. The check looked for `~/go.sh`, not for `~/work/go.sh`.",
    expect.stringMatching(/status 127. It ran in `~\/work`. It last said: .*No such file/),
  ]);
});

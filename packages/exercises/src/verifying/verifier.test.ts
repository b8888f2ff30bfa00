import { afterAll, expect, test, vi } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { Verifier } from "./verifier.ts";

const host = await testHost(0);
const take = vi.spyOn(host, "take");
const verifier = new Verifier(host);
afterAll(() => verifier[Symbol.dispose]());

const COUNT = `variables: {n: {from: 10, to: 99}}\nkeys: [k]
checks: [{name: It, rerun: '{{answer}}', output: {equals: '{{k}}'}}]`;
const BOX = 'token k; key k "$k"; echo "$k" >"box-$n"';
const NAME = "keys: [k]\nchecks: [{name: It, answer: {equals: '{{k}}'}}]";
const among = (count: number) => ({
  "setup.sh": `sample f ${count} "\${WORDS[@]}"; touch "\${f[@]}"; echo x >"$f"; key k "$f"`,
  "solution.sh": 'lab submit "$(grep -l x *)"',
});

test.each([
  [
    "a glob for the name",
    COUNT,
    { "setup.sh": BOX, "solution.sh": 'lab submit "cat box-$n"' },
    /glob \* in place of n/,
  ],
  [
    "a glob for a quoted name",
    "variables: {n: {from: 10, to: 99}}\nchecks: [{name: It, absent: 'box-{{n}}'}]",
    { "files/box-{{n}}": "", "solution.sh": 'rm "box-$n"' },
    /glob \*/,
  ],
  [
    "commands that need no value",
    "checks: [{name: It, exists: f}]",
    { "solution.sh": "touch f" },
    /neighbour's values/,
  ],
  [
    "a fixed answer",
    NAME,
    { "setup.sh": "key k owl", "solution.sh": "lab submit owl" },
    /One answer passes/,
  ],
  ["a list of all names", NAME.replace("equals", "contains"), among(30), /every file at once/],
  [
    "a glob that serves a few",
    COUNT.replace("{n:", "{w: [a, b], n:"),
    {
      "setup.sh": 'token k; key k "$w$k"; printf "%s\\n" "a$k" "b$k" >"box-$n"',
      "solution.sh": 'lab submit "grep ^$w box-$n"',
    },
    /one student in 2/,
  ],
  ["an answer among few files", NAME, among(6), /Guessing pays: the answer is one of only 6/],
])("%s is warned of, and still verifies", async (_, yaml, files, warning) => {
  expect(await verifier.verify(exerciseFrom(yaml, files))).toMatchObject({
    ok: true,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  [
    "a decoy",
    COUNT,
    { "setup.sh": `${BOX}; echo no >box-1`, "solution.sh": 'lab submit "cat box-$n"' },
  ],
  ["many files", NAME, among(30)],
])("%s closes the shortcut", async (_, yaml, files) => {
  const done: number[] = [];
  const onProgress = (part: number) => done.push(part);
  const verification = await verifier.verify(exerciseFrom(yaml, files), { onProgress });
  expect(verification).toMatchObject({ ok: true, warnings: [] });
  expect(done).toEqual([0.25, 0.5, 0.75]);
});

test("exercises share a container, and none fails for what another left there", async () => {
  const leaving = (solution: string) =>
    exerciseFrom("checks: [{name: It, exists: f}]", { "solution.sh": solution });
  await verifier.verify(leaving("touch f /run/student/left"));
  take.mockClear();
  expect((await verifier.verify(leaving("touch f"))).ok).toBe(true);
  expect(take).not.toHaveBeenCalled();
  expect((await verifier.verify(leaving("[[ -e /run/student/left ]] || touch f"))).ok).toBe(true);
});

import { expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { verify } from "../index.ts";

const host = await testHost(1);
const YAML = "variables: {n: {from: 1, to: 999999}}\nchecks:\n  - {name: Made, exists: 'f{{n}}'}";
const SOUND = { "solution.sh": 'touch "f$n"', "wrong/other.sh": "touch g" };

test("a sound exercise is tried from the start, solved and failed on each seed", async () => {
  const { ok, trials } = await verify(host, exerciseFrom(YAML, SOUND), { seeds: ["a", "b"] });
  expect(ok).toBe(true);
  expect(trials.map(({ seed, subject, result }) => `${seed} ${subject} ${result.passed}`)).toEqual(
    ["a", "b"].flatMap((seed) =>
      ["start false", "solution.sh true", "wrong/other.sh false"].map((it) => `${seed} ${it}`),
    ),
  );
});

test.each([
  [{ "solution.sh": "\ntuoch f" }, /solution.sh fails "Made".*solution.sh: line 2: tuoch/],
  [{ "right/other.sh": "true" }, /right\/other.sh fails "Made"/],
  [{ "wrong/other.sh": 'mkdir "f$n"' }, /wrong\/other.sh passes every check/],
  [{ "wrong/other.sh": "if then" }, /wrong\/other.sh: line 1: syntax error/],
  [{ "files/f{{n}}": "" }, /the untouched start passes/],
  [{ "setup.sh": "true\nfalse\ntrue" }, /setup.sh: line 2 failed/],
  [{ "setup.sh": "key stray 1" }, /records "stray"/],
  [{ "setup.sh": "date +%N >data" }, /makes data differently each time/],
  [{ "setup.sh": 'touch "/tmp/f$n"', "solution.sh": "cp /tmp/f* ." }, /solution.sh fails/],
])("%j is caught", async (change, problem) => {
  const { ok, problems } = await verify(host, exerciseFrom(YAML, { ...SOUND, ...change }));
  expect(ok).toBe(false);
  expect(problems[0]).toMatch(problem);
});

test("a solution cannot lean on the keys", async () => {
  const exercise = exerciseFrom("keys: [k]\nchecks:\n  - {name: A, answer: {equals: '{{k}}'}}", {
    "setup.sh": "key k 7",
    "solution.sh": 'lab submit "$k"',
  });
  expect((await verify(host, exercise)).problems).toEqual([
    'Seed 1: solution.sh fails "A": You have not submitted anything yet.',
  ]);
});

test.each([
  ["as-student bash work.sh", /solution.sh fails "Ends" \(check.sh\): It was still running/],
  ["sleep 60", /solution.sh could not be marked: check.sh was still running/],
])("a check that never ends at %j is reported with its files", async (line, problem) => {
  const exercise = exerciseFrom("checks:\n  - {name: Ends, script: check.sh, timeout: 1}", {
    "check.sh": `[[ -e work.sh ]] || fail "No script."; ${line}`,
    "solution.sh": "echo 'sleep 60' >work.sh",
  });
  expect((await verify(host, exercise)).problems).toEqual([expect.stringMatching(problem)]);
});

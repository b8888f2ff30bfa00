import type { AttemptGuesses } from "@shellyard/rules";
import { afterAll, expect, test } from "vitest";
import { attempt } from "../datasets/attempt.ts";
import { makeDatasets } from "../datasets/setup.ts";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { checkContextOf, mark } from "../grading/grade.ts";
import { openReusableSandbox } from "../sandboxes/reusable-sandbox.ts";
import { prepare } from "../starting/prepare.ts";
import { chargeForGuesses } from "./charge.ts";
import { gradeAttempt } from "./grade-attempt.ts";

const host = await testHost(1);
const own = openReusableSandbox(host, exerciseFrom("").environment);
afterAll(own.discard);

const SETUP = `mkdir out; for f in a b c d e; do echo "text of $f" >$f; echo more >>$f; mkdir $f.d; done
key it e; key text <e; key both "$(printf 'd\\ne')"`;

/** The result of the last of some attempts, each of which plays a script from the start. */
async function after(checks: string, scripts: string[]) {
  const files = Object.fromEntries(scripts.map((script, at) => [`wrong/${at}.sh`, script]));
  const exercise = exerciseFrom(`keys: [it, text, both]\nchecks: [${checks}]`, {
    ...files,
    "setup.sh": SETUP,
    "solution.sh": "true",
    "look.sh": '[[ $(cat found) == "$it" ]] || fail No.',
  });
  const datasets = await makeDatasets(own.loadSandbox, exercise, "1");
  const earlier: AttemptGuesses[] = [];
  let rows = [];
  for (const file of Object.keys(files)) {
    const { work } = await attempt(own.loadSandbox, exercise, datasets.own, file);
    const { checks } = await mark(own.loadSandbox, exercise, datasets, work);
    const offer = {
      ...work,
      answer: work.answer ?? "",
      context: checkContextOf(exercise, datasets.own, work),
    };
    const charged = chargeForGuesses(exercise, checks, offer, earlier);
    earlier.push({ checks, guesses: charged.guesses });
    rows = charged.rows;
  }
  return rows;
}

const eachFile = (script: string, names = "abcde") =>
  [...names].map((f) => script.replaceAll("%", f));

test.each([
  ["answer: {equals: '{{it}}'}", "lab submit %"],
  ["cwd: '{{it}}.d'", "cd %.d"],
  ["content: found, equals: '{{it}}'", "echo % >found"],
  ["content: found, equals: '{{text}}'", "cp % found"],
  ["listing: out, equals: '{{it}}'", "mv % out"],
  ["exists: 'out/{{it}}'", "mv % out"],
  ["absent: '{{it}}'", "rm %"],
  ["copy: found, of: '{{it}}'", "cp % found"],
  ["link: found, to: '{{it}}'", "ln -s % found"],
  ["mode: '{{it}}', is: 600", "chmod 600 %"],
  ["run: cat found, output: {equals: '{{it}}'}", "echo % >found"],
  ["script: look.sh", "echo % >found"],
])("four wrong guesses at %s cost two fifths", async (check, script) => {
  const [row] = await after(`{name: It, ${check}}`, eachFile(script));
  expect(row).toMatchObject({ passed: true, points: 0.6 });
});

test("two slips cost nothing, and the student is told of the rule at the first", async () => {
  const check = "{name: It, answer: {equals: '{{it}}'}}";
  expect((await after(check, ["lab submit a"]))[0].feedback).toContain("Two wrong tries");
  expect(await after(check, eachFile("lab submit %", "abbae"))).toEqual([
    { name: "It", passed: true, points: 1, maxPoints: 1 },
  ]);
});

test("a guard earns no more than the check that was guessed", async () => {
  const checks = "{name: It, absent: '{{it}}'}, {name: Kept, unchanged: a}";
  const rows = await after(checks, eachFile("rm %", "bcde"));
  expect(rows.map(({ points }) => points)).toEqual([0.8, 0.8]);
});

test("work that is checked at each step is not guessing", async () => {
  const checks = `{name: Gone, absent: '{{both}}'}, {name: Text, content: found, equals: '{{text}}'},
    {name: Made, exists: x/y/z}, {name: There, cwd: '{{it}}.d'}`;
  const steps = [
    "mkdir x",
    "mkdir x/y",
    "mkdir x/y/z; cd x",
    "cd ~; printf 'a\\nb\\n' >found",
    "echo c >>found",
    "echo d >>found",
    "cp e found",
    "rm d",
    "rm e",
    "cd e.d",
  ];
  const rows = await after(
    checks,
    steps.map((_, at) => steps.slice(0, at + 1).join("\n")),
  );
  expect(rows.map(({ points }) => points)).toEqual([1, 1, 1, 1]);
});

test("an attempt says whether its command would pass for a neighbour", async () => {
  const exercise = exerciseFrom(
    `variables: {n: {from: 1, to: 999}}\nkeys: [k]
checks: [{name: It, rerun: '{{answer}}', output: {equals: '{{k}}'}}]`,
    { "setup.sh": 'token k; key k "$k"; echo "$k" >"box-$n"', "solution.sh": "true" },
  );
  const { snapshot } = await prepare(host, exercise, "1");
  const handIn = (answer) => gradeAttempt(host, exercise, "1", { snapshot, answer, earlier: [] });
  expect(
    await Promise.all([handIn("cat box-*"), handIn(`cat ${snapshot.manifest[0].path}`)]),
  ).toMatchObject([
    { result: { score: 1 }, passesForOthers: true },
    { result: { score: 1 }, passesForOthers: false },
  ]);
});

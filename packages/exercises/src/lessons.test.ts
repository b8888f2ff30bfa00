import { describe, expect, test } from "vitest";
import { testHost } from "./fixture.ts";
import { exerciseFrom, filesFrom } from "./format/fixture.ts";
import { parseExercise } from "./format/index.ts";
import { answersStillFit, grade, NO_FILES, prepare, solve, verify } from "./index.ts";

const host = await testHost(1);
const ONE_SEED = { seeds: ["1"] };
const textAt = ({ manifest, blobs }, wanted) =>
  Buffer.from(blobs.get(manifest.find(({ path }) => path === wanted).sha256)).toString();

describe("questions", () => {
  const quiz = exerciseFrom(
    `keys: [code]
questions:
  - id: pick
    ask: Which?
    explain: Because.
    choices: [{right: a}, {wrong: b, feedback: Not b.}, {wrong: c}]
  - {id: ticks, ask: Which?, choices: [{right: a}, {right: b}, {wrong: c}]}
  - {id: short, ask: What?, answer: ["{{code}}", unknown], feedback: Look again.}
  - {id: out, prints: "cat code; rm code; cat code"}
  - {id: why, ask: Why?, written: So., points: 6}`,
    { "setup.sh": 'token c; echo "$c" >code; key code "$c"' },
  );
  const marked = (answers) => grade(host, quiz, "1", { snapshot: NO_FILES, answers });

  test("right answers pass, with keys from the student's own data", async () => {
    const start = await prepare(host, quiz, "1");
    const code = textAt(start.snapshot, "code").trim();
    const out = `${code}\ncat: code: No such file or directory`;
    const answers = { pick: [["a"]], ticks: [["a", "b"]], short: [code], out: [out], why: ["As."] };
    const { passed, score, checks } = await marked(answers);
    expect([passed, score]).toEqual([true, 1]);
    expect(checks[0].feedback).toBe("Because.");
    expect(checks[4]).toMatchObject({ byHand: true, points: 0, maxPoints: 6 });
    expect(start.secrets).toEqual(expect.arrayContaining([code, out]));
  });

  test("a wrong answer gets its own feedback, and no key", async () => {
    const answers = { pick: [["c"], ["b"]], ticks: [["a"]], short: ["x"], out: ["y"] };
    const { score, checks } = await marked(answers);
    expect(score).toBe(0);
    expect(checks.map(({ feedback }) => feedback)).toEqual([
      "Not b.",
      "That is only part of the answer.",
      "Your answer is not right. Look again.",
      "Your answer is not right.",
      "You have not answered it yet.",
    ]);
  });

  test("trying every choice earns nothing, and a slip costs part", async () => {
    const { checks } = await marked({ pick: [["b"], ["c"], ["a"]], short: ["x", "unknown"] });
    expect([checks[0], checks[2]]).toMatchObject([
      { passed: true, points: 0 },
      { passed: true, points: 0.8 },
    ]);
  });

  test("a version that no longer offers a choice cannot mark the student who picked it", () => {
    expect(answersStillFit(quiz, "1", { pick: [["b"]], removed: ["x"] })).toBe(true);
    expect(answersStillFit(quiz, "1", { pick: [["old"]] })).toBe(false);
  });

  test("verify names each question that cannot be answered", async () => {
    const faulty = exerciseFrom(`variables: {v: [a]}
questions:
  - {id: fine, prints: echo a}
  - {id: clock, prints: date +%N}
  - {id: silent, prints: "true"}
  - {id: typo, prints: ehco a}
  - {id: twins, ask: A, choices: [{right: a}, {wrong: "{{v}}"}]}
  - {id: rule, ask: A, answer: {matches: ^a$}, example: b}`);
    expect((await verify(host, faulty)).problems).toEqual(
      [
        /"clock".*each time/,
        /"silent" prints nothing/,
        /"typo".*not found/,
        /"twins"/,
        /"rule" refuses/,
      ].map((problem) => expect.stringMatching(problem)),
    );
  });
});

describe("a project", () => {
  const firstWith = (solution) =>
    exerciseFrom(
      "variables: {n: {from: 1, to: 99999}}\nchecks: [{name: A, exists: 'notes{{n}}'}]",
      {
        "solution.sh": solution,
        "right/mine.sh": 'echo mine >"notes$n"; touch old',
      },
    );
  const secondAfter = (first) =>
    parseExercise(
      "second",
      filesFrom(
        `continues: trial\ndirectory: work\nchecks: [{name: B, copy: work/kept, of: 'notes{{n}}'}]`,
        { "files/new": "new", "setup.sh": "rm old", "solution.sh": 'cp "../notes$n" kept' },
      ),
      undefined,
      () => first,
    ).exercise;
  const first = firstWith('date +%N >"notes$n"; touch old');
  const second = secondAfter(first);

  test("is proven along its chain, and fails with the step before", async () => {
    expect((await verify(host, second, ONE_SEED)).problems).toEqual([]);
    const { problems } = await verify(host, secondAfter(firstWith("touch old")), ONE_SEED);
    expect(problems[0]).toMatch(/earlier step "trial", solution.sh fails "A"/);
  });

  test("starts from the student's files, gains its own, and is marked against that start", async () => {
    const theirs = await solve(host, first, "1", "right/mine.sh");
    const { snapshot: start } = await prepare(host, second, "1", theirs.snapshot);
    const notes = start.manifest.find(({ path }) => path.startsWith("notes"));
    expect(start.manifest.map(({ path }) => path).sort()).toEqual(["new", notes.path, "work"]);
    expect(textAt(start, notes.path)).toBe("mine\n");

    const snapshot = { ...start, manifest: [...start.manifest, { ...notes, path: "work/kept" }] };
    expect((await grade(host, second, "1", { snapshot, start })).passed).toBe(true);
    expect((await grade(host, second, "1", { snapshot })).passed).toBe(false);
  });
});

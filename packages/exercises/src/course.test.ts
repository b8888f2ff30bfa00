import { afterAll, expect, test } from "vitest";
import { testHost } from "./fixture.ts";
import { importFolder, loadCourse, SHIPPED_COURSE } from "./format/index.ts";
import { Verifier } from "./index.ts";

const host = await testHost(1);
const verifier = new Verifier(host);
afterAll(() => verifier[Symbol.dispose]());
const { units } = await loadCourse();
const lessons = units.map((unit) => unit.exercises[0]);
const exercises = units.flatMap((unit) => unit.exercises.slice(1));

/** Finding the fault is the work in these, and the commands that mend it are the same for everyone. */
const ONE_REPAIR = [
  "planted-instructions",
  "review-the-change",
  "stop-when-it-fails",
  "it-will-not-start",
  "forbidden",
  "the-backup-that-never-ran",
  "the-log-that-ate-the-disk",
];

test("the outline lists every exercise once, and no two teach the same thing", async () => {
  const folders = (await importFolder(SHIPPED_COURSE)).map(({ slug }) => slug);
  expect([...lessons, ...exercises].map(({ slug }) => slug).sort()).toEqual(folders.sort());
  const taught = exercises.map(({ skills }) => skills[0]);
  expect(taught).toEqual([...new Set(taught)]);
});

test.concurrent.for(lessons)(
  "$slug opens its unit with an unmarked lesson and questions that are verified",
  { timeout: 180_000 },
  async (lesson, { expect }) => {
    expect(lesson).toMatchObject({ checks: [], weight: 0 });
    expect(lesson.questions.length).toBeGreaterThanOrEqual(3);
    expect((await verifier.verify(lesson, { seeds: ["1"] })).problems).toEqual([]);
  },
);

test.each(exercises)(
  "$slug has three hints, a wrong solution, and variables or keys",
  (exercise) => {
    expect(exercise.hints).toHaveLength(3);
    expect([...exercise.files.keys()]).toContainEqual(expect.stringMatching(/^wrong\//));
    expect([...Object.keys(exercise.variables), ...exercise.keys]).not.toEqual([]);
  },
);

test.concurrent.for(exercises)(
  "$slug is verified, has no shortcut, and doing nothing scores nothing",
  { timeout: 180_000 },
  async (exercise, { expect }) => {
    const { problems, warnings, trials } = await verifier.verify(exercise);
    expect(problems).toEqual([]);
    if (!ONE_REPAIR.includes(exercise.slug)) expect(warnings).toEqual([]);
    const starts = trials.filter(({ subject }) => subject === "start");
    expect(starts.map(({ result }) => result.score)).toEqual([0, 0, 0]);
  },
);

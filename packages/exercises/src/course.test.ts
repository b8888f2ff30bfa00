import { expect, test } from "vitest";
import { testHost } from "./fixture.ts";
import { importFolder, loadCourse, SHIPPED_COURSE } from "./format/index.ts";
import { verify } from "./index.ts";

const host = await testHost(1);
const exercises = (await loadCourse()).units.flatMap((unit) => unit.exercises);

test("the outline lists every exercise once, and no two teach the same thing", async () => {
  const folders = (await importFolder(SHIPPED_COURSE)).map(({ slug }) => slug);
  expect(exercises.map(({ slug }) => slug).sort()).toEqual(folders.sort());
  const lessons = exercises.map(({ skills }) => skills[0]);
  expect(lessons).toEqual([...new Set(lessons)]);
});

test.each(exercises)(
  "$slug has three hints, a wrong solution, and variables or keys",
  (exercise) => {
    expect(exercise.hints).toHaveLength(3);
    expect([...exercise.files.keys()]).toContainEqual(expect.stringMatching(/^wrong\//));
    expect([...Object.keys(exercise.variables), ...exercise.keys]).not.toEqual([]);
  },
);

test.concurrent.for(exercises)(
  "$slug is verified, and doing nothing scores nothing",
  { timeout: 180_000 },
  async (exercise, { expect }) => {
    const { problems, trials } = await verify(host, exercise);
    expect(problems).toEqual([]);
    const starts = trials.filter(({ subject }) => subject === "start");
    expect(starts.map(({ result }) => result.score)).toEqual([0, 0, 0]);
  },
);

import * as q from "@shellyard/db";
import { GradingError } from "@shellyard/exercises";
import {
  packExercise,
  parseExercise,
  unpackExercise,
  variantOf,
} from "@shellyard/exercises/format";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { VariantMaker } from "./variant-maker.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const { signal } = new AbortController();
const courseId = await q.createCourse(db, { title: "Unix" });
const students = await Array.fromAsync({ length: 6 }, async (_, index) => {
  const { id } = await q.createUser(db, { login: `student${index}`, name: "Someone" });
  await q.setMember(db, courseId, id, "student");
  return id;
});
const files = new Map([["exercise.md", Buffer.from("---\ntitle: A\n---\nLook.")]]);
const packed = ["one", "two"].map((slug) => packExercise(parseExercise(slug, files).exercise));
await q.adoptExercises(db, courseId, packed);

beforeEach(() => db.execute("update assignments set opens_at = null"));

async function assign(terms) {
  const opensAt = new Date(Date.now() + 60_000).toISOString();
  return q.createAssignment(
    db,
    { courseId, actorId: null },
    { exercises: ["one", "two"], opensAt, ...terms },
  );
}

function makerWith(runFor) {
  return new VariantMaker({ db, builds: { isAtHand: () => true }, setups: { runFor } });
}

async function seedOnArrival(owner) {
  const rulesOf = (version, seed) => variantOf(unpackExercise(version), seed);
  const session = await q.findSession(db, await q.openExerciseSession(db, owner, rulesOf));
  return (await q.requireVariant(db, session.workspaceId)).seed;
}

test("each student's first exercise is made once, with the seed that they then get", async () => {
  const assignmentId = await assign();
  const runFor = vi.fn(async () => 1_000);
  const maker = makerWith(runFor);
  await maker.makeMissing(signal);
  await maker.makeMissing(signal);

  const seeds = await Promise.all(
    students.map((userId) => seedOnArrival({ userId, courseId, assignmentId, exercise: "one" })),
  );
  expect(new Set(seeds).size).toBe(students.length);
  const made = runFor.mock.calls.map(([{ slug }, seed]) => `${slug} ${seed}`);
  expect(made.toSorted()).toEqual(seeds.map((seed) => `one ${seed}`).toSorted());

  const again = { userId: students[0], courseId, assignmentId: await assign(), exercise: "one" };
  expect(await seedOnArrival(again), "in another assignment").not.toBe(seeds[0]);
});

test("where exercises are drawn, any may come first, so all are made", async () => {
  await assign({ draw: 1 });
  const runFor = vi.fn(async () => 1_000);
  await makerWith(runFor).makeMissing(signal);
  expect(runFor).toHaveBeenCalledTimes(2 * students.length);
});

test("an exercise that is edited before its class is made again, once the edit is proven", async () => {
  await assign({ exercises: ["two"] });
  const runFor = vi.fn(async () => 1_000);
  const maker = makerWith(runFor);
  const titlesMade = async () => {
    runFor.mockClear();
    await maker.makeMissing(signal);
    return runFor.mock.calls.map(([{ title }]) => title);
  };
  expect(await titlesMade()).toEqual(students.map(() => "A"));

  const edited = new Map([["exercise.md", Buffer.from("---\ntitle: B\n---\nLook.")]]);
  const version = packExercise(parseExercise("two", edited).exercise);
  await q.addVersion(db, { courseId, actorId: null }, version);
  expect(await titlesMade()).toEqual([]);
  await db.execute("update exercise_versions set proven = true");
  expect(await titlesMade()).toEqual(students.map(() => "B"));
});

test.each([
  ["fails", () => Promise.reject(new GradingError("broken", "It failed."))],
  ["is too large to keep for a class", async () => 2 ** 30],
])("a set-up that %s is not run again ahead of time", async (_, outcome) => {
  await assign();
  const runFor = vi.fn(outcome);
  const maker = makerWith(runFor);
  await maker.makeMissing(signal);
  await maker.makeMissing(signal);
  expect(runFor).toHaveBeenCalledOnce();
});

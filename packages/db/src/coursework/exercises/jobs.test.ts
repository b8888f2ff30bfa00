import { createTestDatabase } from "@shellyard/testing/database";
import { createOwner } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import { createAssignment } from "../assignments/changes.ts";
import { copyAssignments } from "../assignments/copy.ts";
import { listAssignments } from "../assignments/list.ts";
import {
  claimExerciseJob,
  holdExerciseJob,
  recordVerification,
  requestExerciseJob,
} from "./jobs.ts";
import { addVersion, findVersion, listExercises } from "./versions.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

async function author() {
  const { userId, courseId } = await createOwner(db);
  const by = { courseId, actorId: userId };
  const save = (hash: string, more = {}) =>
    addVersion(db, by, {
      slug: "birds",
      hash,
      title: hash,
      skills: [],
      bundle: Buffer.from(hash),
      ...more,
    });
  return { by, courseId, save };
}

const verifyNext = async (problems: string[] = []) =>
  recordVerification(db, await claimExerciseJob(db, 60), problems);

test("a job is one worker's until its hold lapses, and nobody's once it is done", async () => {
  await (await author()).save("one");
  expect(await claimExerciseJob(db, 60, ["regrade"])).toBeUndefined();
  const claims = await Promise.all([claimExerciseJob(db, 60), claimExerciseJob(db, 60)]);
  const [job, ...others] = claims.filter(Boolean);
  expect(others).toEqual([]);

  await holdExerciseJob(db, job.id, -1);
  expect(await claimExerciseJob(db, -1)).toMatchObject({ id: job.id });
  await recordVerification(db, job, []);
  expect(await claimExerciseJob(db, 60)).toBeUndefined();
});

test("neither a failed edit nor a failed second look takes a proven version from students", async () => {
  const { courseId, save } = await author();
  await save("one");
  await verifyNext();
  await save("two");
  await verifyNext(["solution.sh fails"]);
  const proven = () => findVersion(db, courseId, "birds", { proven: true });
  await requestExerciseJob(db, { kind: "verify", versionId: (await proven()).id });
  await verifyNext(["setup.sh timed out"]);
  expect(await proven()).toMatchObject({ number: 1 });
  expect(await listExercises(db, courseId)).toMatchObject([
    { version: 2, state: "failed", assignable: true, problems: ["solution.sh fails"] },
  ]);
});

test("the example that an exercise began as cannot be assigned, whatever becomes of an edit", async () => {
  const { by, save } = await author();
  const assign = () => createAssignment(db, by, { exercises: ["birds"] });
  await save("example", { starter: true });
  await verifyNext();
  await expect(assign()).rejects.toThrow("still the example");
  await save("broken");
  await verifyNext(["solution.sh fails"]);
  await expect(assign()).rejects.toThrow("failed verification");
  await save("mended");
  await verifyNext();
  await expect(assign()).resolves.toBeDefined();
});

test("a copy of a course has its exercises to assign and verify, and only drafts", async () => {
  const { by, courseId, save } = await author();
  await save("one");
  await verifyNext();
  await save("two");
  await createAssignment(db, by, { exercises: ["birds"] });
  await createAssignment(db, by, { exercises: ["birds"], dueAt: "2199-01-01T00:00" });

  const copy = await createOwner(db);
  await copyAssignments(db, courseId, copy.courseId);
  expect(await listAssignments(db, { ...copy, role: "instructor" })).toMatchObject([
    { opensAt: null, dueAt: null, exercises: [{ slug: "birds", title: "one" }] },
    { opensAt: null, plannedOpensAt: expect.any(String), dueAt: "2199-01-01T00:00:00.000Z" },
  ]);
  await verifyNext();
  await verifyNext();
  expect(await listExercises(db, copy.courseId)).toMatchObject([{ title: "two", state: "proven" }]);
});

import { environment } from "@shellyard/protocol";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test } from "vitest";
import * as q from "../../index.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const version = (slug, name) => ({
  slug,
  hash: slug,
  title: slug,
  skills: [],
  bundle: Buffer.from(slug),
  environment: environment.parse({ name }),
});
const names = async (list) => [...new Set((await list(db)).map(({ name }) => name))].toSorted();

test("what is assigned is built and expected, what could be is kept, and the rest is neither", async () => {
  const courseId = await q.createCourse(db, { title: "Unix" });
  const by = { courseId, actorId: null };
  const student = await q.createUser(db, { login: "ada", name: "Ada" });
  await q.setMember(db, courseId, student.id, "student");
  await q.adoptExercises(db, courseId, [version("one", "old"), version("two", "spare")]);
  await q.createAssignment(db, by, { exercises: ["one"] });
  await q.addVersion(db, by, version("one", "new"));
  expect(await names(q.environmentsToBuild)).toEqual(["old"]);
  expect(await names(q.environmentsToKeep)).toEqual(["new", "old", "spare"]);

  await db.execute("update exercise_versions set proven = true");
  await db.execute("update assignments set opens_at = now() + interval '1 minute'");
  expect(await names(q.environmentsToBuild)).toEqual(["new"]);
  expect(await names(q.environmentsToKeep)).toEqual(["new", "spare"]);
  expect(await q.listOpenings(db, { from: 0, to: 10 })).toMatchObject([
    { environment: { name: "new" }, students: { length: 1 } },
  ]);

  await db.execute("update courses set archived = true");
  expect(await names(q.environmentsToKeep)).toEqual([]);
});

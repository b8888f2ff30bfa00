import { listAssignments } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { createOwner } from "@shellyard/testing/rows";
import { expect, onTestFinished, test } from "vitest";
import { assignFirstUnits } from "./demo-assignments.ts";

test("the demo has the first units open, once however often it is seeded", async () => {
  const { db, drop } = await createTestDatabase();
  onTestFinished(drop);
  const owner = await createOwner(db);
  await assignFirstUnits(db, owner.courseId);
  await assignFirstUnits(db, owner.courseId);
  const assigned = await listAssignments(db, { ...owner, role: "student" });
  expect(assigned.map(({ title }) => title)).toEqual(["Moving about", "Files", "Reading"]);
});

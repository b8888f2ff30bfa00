import { createTestDatabase } from "@shellyard/testing/database";
import { eq, sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { courses } from "../schema/courses.ts";
import { given, givenRow, prepared } from "./prepared.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const add = prepared((db) => db.insert(courses).values(givenRow("title", "guardrails")));
const find = prepared((db) =>
  db
    .select()
    .from(courses)
    .where(eq(courses.title, given("title"))),
);

test("a statement is kept by Postgres, and belongs to the transaction that it is run in", async () => {
  const course = { title: "'; Unix", guardrails: { notes: ["Be brief."] } };
  const undone = db.transaction(async (tx) => {
    await add(tx, course);
    expect(await find(tx, course)).toMatchObject([{ ...course, createdAt: expect.any(Date) }]);
    expect(await find(db, course)).toEqual([]);
    const kept = await tx.execute(sql`select statement from pg_prepared_statements`);
    expect(kept).toContainEqual({ statement: expect.stringContaining('insert into "courses"') });
    throw new Error("Never mind.");
  });
  await expect(undone).rejects.toThrow("Never mind.");
  expect(await find(db, course)).toEqual([]);
});

import { createTestDatabase } from "@shellyard/testing/database";
import { sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { courses } from "../schema/courses.ts";
import { inSeconds, NOW } from "./clock.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

test("a time that is stored as now is neither ahead of the clock nor behind it", async () => {
  const stored = courses.createdAt;
  // Many times, since which way a time is rounded is chance.
  for (let round = 0; round < 30; round++) {
    const compared = await db
      .insert(courses)
      .values({ title: "Unix", guardrails: {} })
      .returning({
        now: sql`${stored} = ${NOW}`,
        later: sql`${stored} + '90 s' = ${inSeconds(90)}`,
      });
    expect(compared).toEqual([{ now: true, later: true }]);
  }
});

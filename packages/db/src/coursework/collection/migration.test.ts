import { randomUUID } from "node:crypto";
import { deadlineOf } from "@shellyard/rules";
import { createEmptyDatabase } from "@shellyard/testing/database";
import { expect, onTestFinished, test } from "vitest";
import { applySteps, findSchema } from "../../backup/schemas.ts";
import { inLongTransaction } from "../../backup/transaction.ts";
import { migrate } from "../../postgres/connection.ts";

const [PAST, FUTURE] = ["2024-01-31T23:59:00Z", "2199-01-31T23:59:20Z"];

/** Work as the release before collection stored it: its assignment's due time, and any extension. */
const WORK = {
  "due-long-ago": [PAST, null],
  "never-due": [null, FUTURE],
  "still-open": [FUTURE, null],
  extended: [PAST, FUTURE],
};

test("an upgrade plans the collection of work that is still open, and of no other", async () => {
  const { db, url, drop } = await createEmptyDatabase();
  onTestFinished(drop);
  await inLongTransaction(url, "read write", async (tx) => {
    await applySteps(tx, 0, findSchema(({ tag }) => tag === "0010_drafts_and_starters").steps);
    const add = (table, row) => tx`insert into ${tx(table)} ${tx(row)}`;
    const [course_id, user_id, version_id] = [randomUUID(), randomUUID(), randomUUID()];
    await add("courses", { id: course_id, title: "Course" });
    await add("users", { id: user_id, login: "student", name: "Student" });
    await add("memberships", { course_id, user_id, role: "student" });
    await add("exercise_versions", {
      id: version_id,
      course_id,
      slug: "any",
      number: 1,
      hash: "",
      title: "",
      skills: "{}",
      bundle: Buffer.alloc(0),
    });
    for (const [exercise, [due_at, extendedTo]] of Object.entries(WORK)) {
      const [assignment_id, workspace_id] = [randomUUID(), randomUUID()];
      await add("assignments", {
        id: assignment_id,
        course_id,
        title: "",
        opens_at: "2024-01-01",
        due_at,
      });
      await add("assigned_exercises", { assignment_id, exercise, position: 0 });
      await add("workspaces", { id: workspace_id, user_id, course_id, assignment_id, exercise });
      await add("variants", {
        workspace_id,
        version_id,
        seed: "",
        guardrails: "{}",
        tutor_mode: "hints",
      });
      if (extendedTo) await add("extensions", { assignment_id, user_id, due_at: extendedTo });
    }
  });
  await migrate(url);

  const planned = await db.execute(`
    select exercise, at from collections join workspaces on id = workspace_id order by exercise`);
  const deadline = deadlineOf(
    { dueAt: new Date(FUTURE), extendedTo: null, minutes: null, exam: false },
    null,
  );
  expect(planned.map(({ exercise, at }) => [exercise, new Date(at)])).toEqual([
    ["extended", deadline],
    ["still-open", deadline],
  ]);
});

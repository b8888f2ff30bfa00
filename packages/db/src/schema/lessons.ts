import type { Answer } from "@shellyard/protocol";
import { bigint, index, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignmentId } from "./assignments.ts";
import { now } from "./columns.ts";
import { workspaceId } from "./workspaces.ts";

/** Answers to questions, as they were typed. Only the latest is kept, and one still to be collected. */
export const answerDrafts = pgTable(
  "answer_drafts",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    workspaceId: workspaceId(),
    question: text().notNull(),
    /** Wrapped, since the driver would read a bare "42" back as a number. */
    given: jsonb().$type<{ answer: Answer }>().notNull(),
    at: now(),
  },
  (table) => [index().on(table.workspaceId, table.question)],
);

/** Steps of a project that take no more work, since their student chose to see them solved. */
export const givenUpSteps = pgTable(
  "given_up_steps",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    assignmentId: assignmentId(),
    exercise: text().notNull(),
    at: now(),
  },
  (table) => [primaryKey({ columns: [table.assignmentId, table.userId, table.exercise] })],
);

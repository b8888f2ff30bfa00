import type { Answer } from "@shellyard/protocol";
import { bigint, index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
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

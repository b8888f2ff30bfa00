import type { CheckResult, Tries } from "@shellyard/protocol";
import { boolean, integer, jsonb, pgTable } from "drizzle-orm/pg-core";
import { moment } from "./columns.ts";
import { workspaceId } from "./workspaces.ts";

/** An exercise that a student practises. Each new variant reuses the row and its workspace. */
export const practices = pgTable("practices", {
  workspaceId: workspaceId().primaryKey(),
  // These four are about the present variant. Only its latest check is kept.
  checks: integer().notNull().default(0),
  result: jsonb().$type<CheckResult>(),
  answers: jsonb().$type<Tries>().notNull().default({}),
  solved: boolean().notNull().default(false),
  /** When they last solved a variant, and whether they had help with it. */
  passedAt: moment(),
  helped: boolean().notNull().default(false),
});

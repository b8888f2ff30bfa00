import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignmentId } from "./assignments.ts";
import { moment } from "./columns.ts";
import { workspaceId } from "./workspaces.ts";

/** One student's go at an assignment that has a clock, an access code or a draw. */
export const sittings = pgTable(
  "sittings",
  {
    assignmentId: assignmentId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    extraMinutes: integer().notNull().default(0),
    /** Null for a student who has extra time and has yet to start. */
    startedAt: moment(),
    /** Their exercises, where the assignment has a draw. */
    drawn: text().array(),
    /** The time that staff gave back, and any gap between an earlier end and that gift. */
    givenSeconds: integer().notNull().default(0),
    handedInAt: moment(),
    /** Follows from the rest, and is kept up by `updateDeadlines`. Null is no end. */
    endsAt: moment(),
  },
  (table) => [
    primaryKey({ columns: [table.assignmentId, table.userId] }),
    index().on(table.userId),
  ],
);

/** When each student's work on an exercise is to be collected. `updateDeadlines` keeps it up. */
export const collections = pgTable(
  "collections",
  {
    workspaceId: workspaceId().primaryKey(),
    /** The last moment that is on time. */
    at: moment().notNull(),
    /** The shell's directory and the running processes then, if a sandbox was running. */
    live: jsonb(),
    tries: integer().notNull().default(0),
    /** No other worker takes it before this. */
    claimedUntil: moment(),
    done: boolean().notNull().default(false),
  },
  (table) => [index("collections_waiting_index").on(table.at).where(sql`not done`)],
);

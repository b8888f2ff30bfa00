import type { Environment } from "@shellyard/protocol";
import { boolean, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { courses } from "./courses.ts";
import { workers } from "./sessions.ts";

/** The environments that a course's staff have made. */
export const environments = pgTable(
  "environments",
  {
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** As it was last saved. */
    saved: jsonb().$type<Environment>().notNull(),
    /** The last that a worker built and started, which is what students get. */
    good: jsonb().$type<Environment>(),
    /** Whether `saved` has yet to be built. */
    pending: boolean().notNull().default(true),
    authorId: uuid().references(() => users.id, { onDelete: "set null" }),
  },
  (table) => [primaryKey({ columns: [table.courseId, table.name] })],
);

/** Each worker has an engine of its own, and so builds each environment for itself. */
export const environmentBuilds = pgTable(
  "environment_builds",
  {
    /** A hash of the environment's whole value. */
    key: text().notNull(),
    worker: text()
      .notNull()
      .references(() => workers.name, { onDelete: "cascade" }),
    state: text({ enum: ["building", "ready", "failed"] }).notNull(),
    log: text().notNull().default(""),
    error: text(),
  },
  (table) => [primaryKey({ columns: [table.key, table.worker] })],
);

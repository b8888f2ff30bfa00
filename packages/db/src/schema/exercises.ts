import type { Environment } from "@shellyard/protocol";
import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { bytes, id, moment, now } from "./columns.ts";
import { courses } from "./courses.ts";

/** A course's exercises. An edit adds a version: the files of one never change. */
export const exerciseVersions = pgTable(
  "exercise_versions",
  {
    id: id(),
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    slug: text().notNull(),
    number: integer().notNull(),
    hash: text().notNull(),
    title: text().notNull(),
    skills: text().array().notNull(),
    /** Its part in an assignment's total. */
    weight: doublePrecision().notNull().default(1),
    /** Whether it has neither checks nor questions. */
    reading: boolean().notNull().default(false),
    /** The exercises that it continues, the nearest first. */
    earlierSteps: text().array().notNull().default([]),
    /** The exercise's folder as a zip. It holds the solution and the checks: staff only. */
    bundle: bytes().notNull(),
    /** The whole value of the environment that it names, as that was. Null if it names none. */
    environment: jsonb().$type<Environment>(),
    /** Whether it passed verification, which students' versions must. Null until a worker says. */
    proven: boolean(),
    problems: jsonb().$type<string[]>().notNull().default([]),
    /** The shortcuts that verification found. */
    warnings: jsonb().$type<string[]>().notNull().default([]),
    /** The example that a new exercise begins as. It is nobody's task, so it cannot be assigned. */
    starter: boolean().notNull().default(false),
    /** Null for a copy from the course that ships. */
    authorId: uuid().references(() => users.id, { onDelete: "set null" }),
    createdAt: now(),
  },
  (table) => [unique("exercise_versions_unique").on(table.courseId, table.slug, table.number)],
);

/** Work on an exercise that belongs to no session, and that any worker may take. The table keeps its first name. */
export const exerciseJobs = pgTable(
  "errands",
  {
    id: id(),
    kind: text({ enum: ["verify", "regrade"] }).notNull(),
    versionId: uuid()
      .notNull()
      .references(() => exerciseVersions.id, { onDelete: "cascade" }),
    /** Whose attempts a regrade covers. */
    assignmentId: uuid(),
    actorId: uuid().references(() => users.id, { onDelete: "set null" }),
    /** Until then it is one worker's. If that worker goes silent, another takes it. */
    claimedUntil: moment(),
    /** From 0 to 1: how far a verification has got. */
    progress: doublePrecision().notNull().default(0),
    /** What came of it, in words. Null until it is done. */
    outcome: text(),
    createdAt: now(),
  },
  (table) => [
    index("errands_open_index").on(table.createdAt).where(sql`outcome is null`),
    index().on(table.versionId),
  ],
);

import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignments, attempts } from "./assignments.ts";
import { id, moment, now } from "./columns.ts";
import { workspaceId } from "./workspaces.ts";

const attemptId = () =>
  bigint({ mode: "number" })
    .notNull()
    .references(() => attempts.id, { onDelete: "cascade" });

/** How one exercise of one assignment is marked by hand. */
export const rubrics = pgTable(
  "rubrics",
  {
    id: id(),
    assignmentId: uuid()
      .notNull()
      .references(() => assignments.id, { onDelete: "cascade" }),
    exercise: text().notNull(),
    /** The percentage of the exercise's mark that is given by hand. */
    weight: integer().notNull(),
    /** What a full hand mark is worth, in the points of the items. */
    points: doublePrecision().notNull(),
    startsFull: boolean().notNull(),
    namesHidden: boolean().notNull(),
    /** Null while students see neither the feedback nor its effect on their marks. */
    releasedAt: moment(),
    /** Of the last change to it or to one of its items. */
    changedAt: now(),
  },
  (table) => [unique("rubrics_exercise_unique").on(table.assignmentId, table.exercise)],
);

/** A remark that can be given to many students, with the points that it adds or takes away. */
export const rubricItems = pgTable(
  "rubric_items",
  {
    id: id(),
    position: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    rubricId: uuid()
      .notNull()
      .references(() => rubrics.id, { onDelete: "cascade" }),
    remark: text().notNull(),
    points: doublePrecision().notNull(),
  },
  (table) => [index().on(table.rubricId)],
);

/** One student's hand mark for one exercise. It holds no score, so it follows the rubric. */
export const markings = pgTable(
  "markings",
  {
    workspaceId: workspaceId().primaryKey(),
    /** The attempt that was read. */
    attemptId: attemptId(),
    itemIds: uuid().array().notNull(),
    /** Points for this student alone. */
    adjustment: doublePrecision().notNull(),
    comment: text().notNull(),
    /** Rises with each save, so that nobody overwrites a mark that they have not seen. */
    revision: integer().notNull(),
    at: now(),
  },
  (table) => [index().on(table.attemptId)],
);

/** Who has a student's work open for marking. */
export const markingHolds = pgTable("marking_holds", {
  workspaceId: workspaceId().primaryKey(),
  markerId: uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  until: moment().notNull(),
});

export const lineComments = pgTable(
  "line_comments",
  {
    id: id(),
    attemptId: attemptId(),
    /** Null for the answer that was handed in. */
    path: text(),
    line: integer().notNull(),
    text: text().notNull(),
    at: now(),
  },
  (table) => [index().on(table.attemptId)],
);

/** A student's request to have their work read again. */
export const secondLooks = pgTable(
  "second_looks",
  {
    id: id(),
    workspaceId: workspaceId(),
    reason: text().notNull(),
    askedAt: now(),
    /** Null until staff answer. */
    reply: text(),
    answeredAt: moment(),
  },
  (table) => [
    index().on(table.workspaceId),
    uniqueIndex("second_looks_open_unique").on(table.workspaceId).where(sql`reply is null`),
  ],
);

/** What a student was given when they began an exercise, or began it again. */
export const starts = pgTable(
  "starts",
  {
    id: id(),
    workspaceId: workspaceId(),
    /** A pinned snapshot. */
    snapshotId: uuid().notNull(),
    /** The answers of this student's variant, so never for a student. */
    secrets: text().array().notNull(),
    /** How many attempts came before it. */
    afterAttempt: integer().notNull(),
  },
  (table) => [unique("starts_unique").on(table.workspaceId, table.afterAttempt)],
);

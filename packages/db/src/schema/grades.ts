import {
  bigint,
  doublePrecision,
  index,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignments } from "./assignments.ts";

/** What staff have said of one student's exercise. The audit has who said it, and when. */
export const gradeOverrides = pgTable(
  "grade_overrides",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    assignmentId: uuid()
      .notNull()
      .references(() => assignments.id, { onDelete: "cascade" }),
    exercise: text().notNull(),
    /** From 0 to 1. Null leaves the mark that the attempts earned. */
    mark: doublePrecision(),
    comment: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.assignmentId, table.exercise] }),
    index().on(table.assignmentId),
  ],
);

const tally = () => ({
  courseId: uuid().notNull(),
  /** Null for free practice. */
  assignmentId: uuid(),
  /** Empty for what is not counted by exercise. */
  exercise: text().notNull().default(""),
  measure: text({
    enum: ["commands", "errors", "decisions", "tokens", "progress", "failed-checks", "recount"],
  }).notNull(),
  /** What was counted, such as a rule or a day. */
  label: text().notNull().default(""),
  /** Which of its numbers this is, such as `input` or `output`. */
  part: text().notNull().default(""),
  amount: bigint({ mode: "number" }).notNull().default(0),
});

/** The sums that Insight shows. They name no student. */
export const tallies = pgTable("tallies", tally(), (table) => [
  unique("tallies_unique")
    .on(table.courseId, table.assignmentId, table.exercise, table.measure, table.label, table.part)
    .nullsNotDistinct(),
]);

/**
 * What is yet to be added to `tallies`, or, as the measure `recount`, counted again. Triggers only
 * append here, so a class at work never waits for one row's lock.
 */
export const tallyChanges = pgTable("tally_changes", tally(), (table) => [
  index().on(table.courseId),
]);

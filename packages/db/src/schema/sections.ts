import {
  index,
  pgTable,
  pgView,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignmentId } from "./assignments.ts";
import { id, moment } from "./columns.ts";
import { courses } from "./courses.ts";

export const sections = pgTable(
  "sections",
  {
    id: id(),
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** What rosters call it, which outlasts a renaming. Null leaves its students to staff. */
    rosterName: text(),
  },
  (table) => [unique().on(table.courseId, table.name)],
);

const sectionId = () =>
  uuid()
    .notNull()
    .references(() => sections.id, { onDelete: "cascade" });

/** Students and staff alike. Someone who leaves the course keeps their rows, for their return. */
export const sectionMembers = pgTable(
  "section_members",
  {
    sectionId: sectionId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.sectionId, table.userId] }), index().on(table.userId)],
);

/** A section's own times for an assignment. It has at least one, and a null is the class's. */
export const sectionTimes = pgTable(
  "section_times",
  { assignmentId: assignmentId(), sectionId: sectionId(), opensAt: moment(), dueAt: moment() },
  (table) => [
    primaryKey({ columns: [table.assignmentId, table.sectionId] }),
    index().on(table.sectionId),
  ],
);

/** For each student in a section that has times for an assignment, those that hold for them. */
export const ownSectionTimes = pgView("own_section_times", {
  courseId: uuid("course_id").notNull(),
  assignmentId: uuid("assignment_id").notNull(),
  userId: uuid("user_id").notNull(),
  /** Infinity is never. */
  dueAt: timestamp("due_at", { withTimezone: true }).notNull(),
}).existing();

import type { AuditKind, Verdict } from "@shellyard/protocol";
import { foreignKey, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { moment, now } from "./columns.ts";
import { courses } from "./courses.ts";

/** One hash chain a course. It refers to people and sessions by id alone, and outlives them. */
export const audit = pgTable(
  "audit",
  {
    courseId: uuid()
      .notNull()
      .references(() => courses.id),
    seq: integer().notNull(),
    at: moment().notNull(),
    kind: text().$type<AuditKind>().notNull(),
    studentId: uuid(),
    /** The person who acted. Null when the tutor or the lab did. */
    actorId: uuid(),
    sessionId: uuid(),
    assignmentId: uuid(),
    commandId: uuid(),
    command: text(),
    cwd: text(),
    decision: text().$type<Verdict>(),
    rule: text(),
    reason: text(),
    policyVersion: text(),
    outcome: text(),
    /** Of an erasure or a retention: the rows that it blanked, such as `3-7,12`. */
    blanked: text(),
    /** Keeps `contentHash` from confirming a guess at content that has been erased. Null then. */
    salt: text(),
    contentHash: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.courseId, table.seq] }),
    index().on(table.commandId),
    index().on(table.courseId, table.studentId, table.seq),
    index().on(table.courseId, table.assignmentId, table.seq),
    index().on(table.courseId, table.kind, table.seq),
    index().on(table.courseId, table.decision, table.seq),
    index().on(table.courseId, table.rule, table.seq),
    index().on(table.courseId, table.at),
  ],
);

/** The end of each course's chain. Its row lock puts appends in order. */
export const auditHeads = pgTable("audit_heads", {
  courseId: uuid()
    .primaryKey()
    .references(() => courses.id),
  seq: integer().notNull(),
  hash: text().notNull(),
});

/** The rows that staff have marked as reviewed. A mark can be taken back, so it is not in the chain. */
export const auditReviews = pgTable(
  "audit_reviews",
  {
    courseId: uuid().notNull(),
    seq: integer().notNull(),
    reviewerId: uuid().references(() => users.id, { onDelete: "set null" }),
    at: now(),
  },
  (table) => [
    primaryKey({ columns: [table.courseId, table.seq] }),
    foreignKey({
      columns: [table.courseId, table.seq],
      foreignColumns: [audit.courseId, audit.seq],
    }),
  ],
);

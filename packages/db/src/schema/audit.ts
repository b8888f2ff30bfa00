import type { Verdict } from "@shellyard/protocol";
import { index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { moment } from "./columns.ts";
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
    kind: text({
      enum: ["decision", "approval", "result", "undo", "guardrails", "staff"],
    }).notNull(),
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
    /** Keeps `contentHash` from confirming a guess at content that has been erased. */
    salt: text(),
    contentHash: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.courseId, table.seq] }),
    index().on(table.commandId),
    index().on(table.courseId, table.studentId, table.seq),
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

import type { Guardrails, StudentGuardrails, TutorMode } from "@shellyard/protocol";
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
import { id, now } from "./columns.ts";

export const courses = pgTable("courses", {
  id: id(),
  title: text().notNull(),
  guardrails: jsonb().$type<Partial<Guardrails>>().notNull().default({}),
  tutorMode: text().$type<TutorMode>().notNull().default("do"),
  tutorPaused: boolean().notNull().default(false),
  /** Messages a day that the model answers for each student. Null is no limit. */
  dailyMessages: integer(),
  timeZone: text().notNull().default("UTC"),
  createdAt: now(),
});

export const memberships = pgTable(
  "memberships",
  {
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    role: text({ enum: ["instructor", "assistant", "student"] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.courseId, table.userId] }), index().on(table.userId)],
);

export const ownGuardrails = pgTable("own_guardrails", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  guardrails: jsonb().$type<StudentGuardrails>().notNull(),
});

import type { Guardrails, LmsIds, StudentGuardrails, TutorMode } from "@shellyard/protocol";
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
  /** For free practice: one that ships, or the course's own. Null until an instructor chooses. */
  environment: text(),
  tutorMode: text().$type<TutorMode>().notNull().default("do"),
  tutorPaused: boolean().notNull().default(false),
  /** Whether free practice and readings are held to hints while an assignment is open. */
  hintsWhileOpen: boolean().notNull().default(false),
  /** Messages a day that the model answers for each student. Null is no limit. */
  dailyMessages: integer(),
  timeZone: text().notNull().default("UTC"),
  /** Null while nobody can join by code. */
  joinCode: text().unique(),
  archived: boolean().notNull().default(false),
  /** A deleted course keeps this row only for its audit, which nothing may remove. */
  deleted: boolean().notNull().default(false),
  createdAt: now(),
});

const enrolment = () => ({
  courseId: uuid()
    .notNull()
    .references(() => courses.id, { onDelete: "cascade" }),
  userId: uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  /** What the roster's file called them, as text: an LMS wants these back with the grades. */
  lmsIds: jsonb().$type<LmsIds>().notNull().default({}),
});

export const memberships = pgTable(
  "memberships",
  { ...enrolment(), role: text({ enum: ["instructor", "assistant", "student"] }).notNull() },
  (table) => [primaryKey({ columns: [table.courseId, table.userId] }), index().on(table.userId)],
);

/** Those who were removed from a course, so that a roster knows them if they come back. */
export const formerMembers = pgTable("former_members", enrolment(), (table) => [
  primaryKey({ columns: [table.courseId, table.userId] }),
  index().on(table.userId),
]);

export const ownGuardrails = pgTable("own_guardrails", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  guardrails: jsonb().$type<StudentGuardrails>().notNull(),
});

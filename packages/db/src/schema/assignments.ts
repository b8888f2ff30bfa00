import type {
  CheckResult,
  Guardrails,
  Help,
  ReferenceUse,
  StepOrigin,
  Tries,
  TutorMode,
} from "@shellyard/protocol";
import type { AttemptGuesses } from "@shellyard/rules";
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { id, moment, now } from "./columns.ts";
import { courses } from "./courses.ts";
import { exerciseVersions } from "./exercises.ts";
import { workspaceId } from "./workspaces.ts";

export const assignments = pgTable(
  "assignments",
  {
    id: id(),
    /** Rises with each new assignment, and orders them. */
    position: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    /** Its `id` in course.yaml. Null until it is pushed or pulled. */
    key: text(),
    title: text().notNull(),
    /** Null for a draft, which students do not see. */
    opensAt: moment(),
    /** Of a draft that was copied from another course: when it is to open, once published. */
    plannedOpensAt: moment(),
    dueAt: moment(),
    /** The percentage of an attempt's score that each day late, or part of one, costs. */
    latePercent: integer().notNull().default(0),
    /** An attempt more days late than this earns nothing. Null is no limit. */
    lateDays: integer(),
    /** Null leaves the mode to each exercise. */
    tutorMode: text().$type<TutorMode>(),
    guardrails: jsonb().$type<Partial<Guardrails>>().notNull().default({}),
    /** The time that each student has from their own start. Null is no limit. */
    minutes: integer(),
    /** Whether the rest of the lab is shut to a student from their start until their end. */
    exam: boolean().notNull().default(false),
    /** The checks that a student may make on each exercise. Null is no cap. */
    maxAttempts: integer(),
    /** What a student must type to start. Staff read it out, so it is not hashed. */
    accessCode: text(),
    /** How many of the exercises each student gets. Null is all. */
    draw: integer(),
    /** Whether scores, marks and feedback are kept from students. */
    resultsHeld: boolean().notNull().default(false),
    /** Nothing is collected at a time before this, so marks from before an upgrade stay final. */
    collectsFrom: now(),
  },
  (table) => [index().on(table.courseId, table.position)],
);

export const assignmentId = () =>
  uuid()
    .notNull()
    .references(() => assignments.id, { onDelete: "cascade" });

export const assignedExercises = pgTable(
  "assigned_exercises",
  { assignmentId: assignmentId(), exercise: text().notNull(), position: integer().notNull() },
  (table) => [primaryKey({ columns: [table.assignmentId, table.exercise] })],
);

export const extensions = pgTable(
  "extensions",
  {
    assignmentId: assignmentId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    dueAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.assignmentId, table.userId] })],
);

const versionId = () =>
  uuid()
    .notNull()
    .references(() => exerciseVersions.id, { onDelete: "cascade" });

/** The exercise as one student has it. */
export const variants = pgTable("variants", {
  workspaceId: workspaceId().primaryKey(),
  /** The version that the workspace was prepared from, and so the one that grades it. */
  versionId: versionId(),
  /** Decides the answers, so it never leaves the server. */
  seed: text().notNull(),
  /** The exercise's own, with this student's variables filled in. */
  guardrails: jsonb().$type<Partial<Guardrails>>().notNull(),
  tutorMode: text().$type<TutorMode>().notNull(),
  answer: text(),
  hintsUsed: integer().notNull().default(0),
  /** The anchor of the heading that the student is at. */
  section: text(),
  /** When they finished a reading. */
  readAt: moment(),
  /** For a step of a project: whose files it began from. */
  origin: text().$type<StepOrigin>(),
  /** Whether the student has asked to begin from the reference state. */
  wantsReference: boolean().notNull().default(false),
  /** Once they have been given that state: this step, and those whose solutions it holds. */
  referencesSeen: text().array().notNull().default([]),
  startedAt: now(),
});

/** Each check that gave a mark, with all that grading it again takes. */
export const attempts = pgTable(
  "attempts",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    workspaceId: workspaceId(),
    number: integer().notNull(),
    versionId: versionId(),
    /** A pinned snapshot. */
    snapshotId: uuid().notNull(),
    answer: text(),
    answers: jsonb().$type<Tries>().notNull().default({}),
    reference: text().$type<ReferenceUse>(),
    /** The shell's directory and the running processes. */
    live: jsonb().notNull(),
    passed: boolean().notNull(),
    /** From 0 to 1, before the late rule. */
    score: doublePrecision().notNull(),
    checks: jsonb().$type<CheckResult["checks"]>().notNull(),
    /** The score that the student was shown. Set by the first regrade. */
    firstScore: doublePrecision(),
    /** What it offered to each check that could be guessed at. */
    guesses: jsonb().$type<AttemptGuesses["guesses"]>().notNull().default({}),
    /** Whether its command also passed on a neighbour's variant. Null if that was not tried. */
    passesForOthers: boolean(),
    // These five count from the student's start on the exercise, the last three in any session.
    hintsUsed: integer().notNull(),
    studentCommands: integer().notNull(),
    tutorCommands: integer().notNull(),
    tutorMessages: integer().notNull(),
    explanations: integer().notNull().default(0),
    /** The part of that help which they had outside the exercise. Null if it was not counted. */
    helpElsewhere: jsonb().$type<Help>(),
    /** Whether the lab took this work when time was up, with nobody asking for a check. */
    collected: boolean().notNull().default(false),
    /** When the student asked, however long grading then took. */
    at: moment().notNull(),
  },
  (table) => [unique("attempts_number_unique").on(table.workspaceId, table.number)],
);

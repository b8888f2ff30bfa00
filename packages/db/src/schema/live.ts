import { FIRST_TERMINAL } from "@shellyard/protocol";
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { id, moment } from "./columns.ts";
import { courses } from "./courses.ts";
import { sessionId } from "./sessions.ts";

const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

const courseId = () =>
  uuid()
    .notNull()
    .references(() => courses.id, { onDelete: "cascade" });

/** Where each student last was, and how it was going: the class is read from this, not the logs. */
export const presences = pgTable(
  "presences",
  {
    courseId: courseId(),
    userId: userId(),
    sessionId: sessionId(),
    activeAt: moment().notNull(),
    /** The start of the last command that the student typed in that session. */
    command: text(),
    exitCode: integer(),
    commandAt: moment(),
    stuckReason: text(),
    stuckWeight: integer(),
    handRaisedAt: moment(),
    handNote: text(),
  },
  (table) => [primaryKey({ columns: [table.courseId, table.userId] }), index().on(table.sessionId)],
);

/** Staff who have a terminal open. A row lapses by itself if the API that renews it dies. */
export const watches = pgTable(
  "watches",
  { id: id(), sessionId: sessionId(), watcherId: userId(), expiresAt: moment().notNull() },
  (table) => [index().on(table.sessionId)],
);

/** What a terminal showed, from when its sandbox was ready until it was put away. */
export const recordings = pgTable(
  "recordings",
  {
    id: id(),
    courseId: courseId(),
    userId: userId(),
    sessionId: sessionId(),
    terminal: integer().notNull().default(FIRST_TERMINAL),
    cols: integer().notNull(),
    rows: integer().notNull(),
    commands: integer().notNull(),
    /** It reached the most that a recording may hold, and stops there. */
    truncated: boolean().notNull(),
    startedAt: moment().notNull(),
    /** The time of its last frame. */
    endedAt: moment().notNull(),
  },
  (table) => [
    index().on(table.userId, table.courseId, table.startedAt),
    index().on(table.sessionId, table.startedAt),
  ],
);

export const recordingChunks = pgTable(
  "recording_chunks",
  {
    recordingId: uuid()
      .notNull()
      .references(() => recordings.id, { onDelete: "cascade" }),
    number: integer().notNull(),
    /** Event lines of an asciicast, version 2. */
    frames: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.recordingId, table.number] })],
);

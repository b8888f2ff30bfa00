import {
  type Actor,
  type EventType,
  FIRST_TERMINAL,
  type MachinesView,
  type SessionState,
  type TutorMode,
  WORKSPACE,
} from "@shellyard/protocol";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { id, moment, now } from "./columns.ts";
import { courses } from "./courses.ts";
import { workspaceId } from "./workspaces.ts";

/** A worker's leases last as long as it keeps moving `expiresAt` on. */
export const workers = pgTable("workers", {
  name: text().primaryKey(),
  /** Tells one life of a worker from the next, so that two with one name cannot both work. */
  life: uuid().notNull(),
  /** Zero while its Docker engine does not answer. */
  capacity: integer().notNull(),
  /** Sandboxes that are started and wait for a student. */
  warm: integer().notNull().default(0),
  /** It has been told to stop, and is letting go of its sessions. */
  draining: boolean().notNull().default(false),
  /** Set by an administrator, and kept from one life to the next. */
  drainAsked: boolean().notNull().default(false),
  /** Whether its kernel can confine the tutor's commands. Null until a sandbox has said. */
  landlock: boolean(),
  expiresAt: moment().notNull(),
});

const owner = () => ({
  userId: uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  courseId: uuid()
    .notNull()
    .references(() => courses.id, { onDelete: "cascade" }),
});

export interface RunningCommand {
  command: string;
  cwd: string;
  output: string;
  /** Absent for the first. */
  terminal?: number | undefined;
}

export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    ...owner(),
    workspaceId: workspaceId(),
    state: text().$type<SessionState>().notNull().default("queued"),
    /** The terminal that the student used last, and its directory. */
    terminal: integer().notNull().default(FIRST_TERMINAL),
    cwd: text().notNull().default(WORKSPACE),
    otherTerminals: jsonb().$type<{ number: number; cwd: string }[]>().notNull().default([]),
    /** Who holds the lease. Each change of holder raises `epoch`, which fences the last one out. */
    worker: text(),
    epoch: integer().notNull().default(0),
    containerId: text(),
    /** What its sandbox is made of. Null while it has none. */
    machines: jsonb().$type<MachinesView>(),
    /** How many of a worker's places it takes, once a worker has found out. */
    places: integer().notNull().default(1),
    /** While it is queued: the key of the build that its sandbox waits for. */
    awaitedBuild: text(),
    /** Asks the holder to save the files and let go, leaving the session in this state. */
    stopAs: text({ enum: ["suspended", "ended"] }),
    /** What the student is running, to be listed as cut short if the sandbox goes first. */
    runningCommands: jsonb("running_command").$type<RunningCommand[]>(),
    lastSeq: integer().notNull().default(0),
    queuedAt: now(),
    createdAt: now(),
  },
  (table) => [
    uniqueIndex("sessions_live_unique").on(table.workspaceId).where(sql`state <> 'ended'`),
    index("sessions_queue_index").on(table.queuedAt).where(sql`state = 'queued'`),
    index().on(table.worker).where(sql`worker is not null`),
    index().on(table.courseId, table.userId),
  ],
);

export const sessionId = () =>
  uuid()
    .notNull()
    .references(() => sessions.id, { onDelete: "cascade" });

export const events = pgTable(
  "events",
  {
    sessionId: sessionId(),
    seq: integer().notNull(),
    type: text().$type<EventType>().notNull(),
    data: jsonb().notNull(),
    at: now(),
    // The session's own, so that one index has a student's events across sessions.
    userId: uuid().notNull(),
    courseId: uuid().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionId, table.seq] }),
    index("events_story_index").on(
      table.userId,
      table.courseId,
      table.at,
      table.sessionId,
      table.seq,
      table.type,
    ),
  ],
);

/** Every `command.finished` event again, indexed by student and by course. */
export const commands = pgTable(
  "commands",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    ...owner(),
    sessionId: sessionId(),
    seq: integer().notNull(),
    actor: text().$type<Actor>().notNull(),
    command: text().notNull(),
    cwd: text().notNull(),
    exitCode: integer(),
    at: now(),
  },
  (table) => [
    index().on(table.userId, table.id),
    index().on(table.courseId, table.id),
    index().on(table.sessionId),
  ],
);

export const turns = pgTable(
  "turns",
  {
    id: id(),
    sessionId: sessionId(),
    /** The place of the student's message in the log, which orders the turns. */
    seq: integer().notNull(),
    text: text().notNull(),
    /** The mode that the student chose. The course or assignment may impose a stricter one. */
    mode: text().$type<TutorMode>().notNull(),
    state: text({ enum: ["queued", "running", "ended"] })
      .notNull()
      .default("queued"),
    cancelled: boolean().notNull().default(false),
    inputTokens: integer(),
    outputTokens: integer(),
    createdAt: now(),
  },
  (table) => [
    index().on(table.sessionId, table.createdAt),
    index("turns_open_index").on(table.sessionId).where(sql`state <> 'ended'`),
  ],
);

export const approvals = pgTable(
  "approvals",
  {
    id: uuid().primaryKey(),
    sessionId: sessionId(),
    turnId: uuid().notNull(),
    commandId: uuid().notNull(),
    command: text().notNull(),
    /** Null while the student has yet to answer. */
    answer: text({ enum: ["approved", "declined", "expired", "cancelled"] }),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.sessionId)],
);

import {
  bigint,
  boolean,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { bytes, id, now } from "./columns.ts";
import { courses } from "./courses.ts";

/** A student's files, which outlive sessions: one set for free practice, and one an exercise. */
export const workspaces = pgTable(
  "workspaces",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    assignmentId: uuid(),
    exercise: text(),
    /** The files as last saved. Null until the first save. */
    snapshotId: uuid(),
  },
  (table) => [
    unique("workspaces_owner_unique")
      .on(table.userId, table.courseId, table.assignmentId, table.exercise)
      .nullsNotDistinct(),
    index().on(table.courseId),
  ],
);

export const workspaceId = () =>
  uuid()
    .notNull()
    .references(() => workspaces.id, { onDelete: "cascade" });

export const snapshots = pgTable(
  "snapshots",
  {
    id: id(),
    workspaceId: workspaceId(),
    /** For an attempt: the blob that holds its manifest, systems and hashes. Use `readSnapshot`. */
    listing: text(),
    /** Null if there is a listing. */
    manifest: jsonb(),
    /** What has changed outside the workspace, for each machine whose system files can change. */
    systems: jsonb().notNull().default([]),
    /** The blobs that it names. With a listing, only those that no earlier such snapshot has here. */
    hashes: text().array().notNull(),
    /** Kept for good, as the work that an attempt was graded on is. */
    pinned: boolean().notNull().default(false),
    createdAt: now(),
  },
  (table) => [index().on(table.workspaceId)],
);

/** File contents by hash. Never shared between workspaces, so erasing one erases all its bytes. */
export const blobs = pgTable(
  "blobs",
  {
    workspaceId: workspaceId(),
    hash: text().notNull(),
    /** Empty if the content is in pieces. */
    bytes: bytes().notNull(),
    /** For a large content: the blobs that make it up, in order. Those have no pieces themselves. */
    pieces: text().array(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.hash] })],
);

/** An undo or a redo that is under way. */
export interface Reversal {
  /** The snapshot of the files as it found them. */
  fromId: string;
  paths: string[];
  unsure: string[];
  /** Paths of the change that it leaves alone. */
  kept: string[];
}

/** The tutor's changes that can still be undone, and the undos of them that can be redone. */
export const changes = pgTable(
  "changes",
  {
    commandId: uuid().primaryKey(),
    position: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    workspaceId: workspaceId(),
    command: text().notNull(),
    beforeId: uuid().notNull(),
    /** Null while the command runs. */
    afterId: uuid(),
    /** The paths that are part of the change. Null stands for all in which the snapshots differ. */
    paths: text().array(),
    /** Those of them that may hold the student's work too. */
    unsure: text().array().notNull().default([]),
    /** The two snapshots are then those of the undo, and no longer of the command. */
    undone: boolean().notNull().default(false),
    /** While the command runs: what a worker needs to tell its changes from the student's. */
    outset: jsonb(),
    reversal: jsonb().$type<Reversal>(),
  },
  (table) => [index().on(table.workspaceId, table.position)],
);

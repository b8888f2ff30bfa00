import {
  type AnyPgColumn,
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, moment, now } from "./columns.ts";

export const users = pgTable(
  "users",
  {
    id: id(),
    /** As `normalLogin` gives it. */
    login: text().notNull().unique(),
    /** The login as a join code's user typed it, or an LMS gave it. Null if it is proven theirs. */
    chosenLogin: text(),
    /** The account of the person whom `chosenLogin` names, once that person has one. */
    setAsideFor: uuid().references((): AnyPgColumn => users.id, { onDelete: "set null" }),
    name: text().notNull(),
    /** What lists sort by. Null stands for the name's last word. */
    surname: text(),
    /** Null for someone who cannot log in with a password. */
    passwordHash: text(),
    isAdmin: boolean().notNull().default(false),
    /** May create courses without having one yet. */
    isInstructor: boolean().notNull().default(false),
    /** The course that made the account. No other course's instructors can set its password. */
    homeCourseId: uuid(),
    createdAt: now(),
  },
  (table) => [index().on(table.chosenLogin), index().on(table.setAsideFor)],
);

/** The ways into an account that another system vouches for. */
export const identities = pgTable(
  "identities",
  {
    issuer: text().notNull(),
    subject: text().notNull(),
    kind: text({ enum: ["single-sign-on", "lms"] }).notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Its holder has said that the other account with their address is not theirs. */
    keptApart: boolean().notNull().default(false),
    createdAt: now(),
  },
  (table) => [primaryKey({ columns: [table.issuer, table.subject] }), index().on(table.userId)],
);

/** The ids of accounts that were merged into others. The audit cannot change, and still has them. */
export const mergedAccounts = pgTable(
  "merged_accounts",
  {
    formerId: uuid().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [index().on(table.userId)],
);

/** One row a login or named token. Only the hash is kept, so a copy of the database lets nobody in. */
export const tokens = pgTable(
  "tokens",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    hash: text().notNull().unique(),
    /** Null for a login. A token with a name was made for a script or another device. */
    name: text(),
    /** Kept only for a token with a name. */
    lastUsedAt: moment(),
    expiresAt: moment().notNull(),
    createdAt: now(),
  },
  (table) => [index().on(table.userId)],
);

/** Single-use links that set a password: invitations, resets and the first administrator's. */
export const accountLinks = pgTable(
  "account_links",
  {
    hash: text().primaryKey(),
    /** Null for the first administrator, who has no account yet. */
    userId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** Null if it came from the command line, or is an invitation whose sender has been deleted. */
    issuerId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** The courses that its sender taught at the time. Null if they could make anyone's link. */
    courseIds: uuid().array(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** The one-time codes that an account's password needs beside it. */
export const secondFactors = pgTable("second_factors", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  sealedKey: text().notNull(),
  /** Null until its holder has shown that their app gives the codes. */
  confirmedAt: moment(),
  /** The 30-second step of the last code that was taken, so that none works twice. */
  lastStep: integer().notNull().default(0),
  wrongInARow: integer().notNull().default(0),
  waitUntil: moment(),
  /** Of the recovery codes that are still unused. */
  recoveryHashes: text().array().notNull().default([]),
});

import { boolean, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, moment, now } from "./columns.ts";

export const users = pgTable("users", {
  id: id(),
  /** As `normalLogin` gives it. */
  login: text().notNull().unique(),
  name: text().notNull(),
  /** Null for someone who cannot log in with a password. */
  passwordHash: text(),
  isAdmin: boolean().notNull().default(false),
  createdAt: now(),
});

/** One row a login. Only the hash is kept, so a copy of the database lets nobody in. */
export const tokens = pgTable(
  "tokens",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    hash: text().notNull().unique(),
    expiresAt: moment().notNull(),
    createdAt: now(),
  },
  (table) => [index().on(table.userId)],
);

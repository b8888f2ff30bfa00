import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { id, now } from "./columns.ts";

export const users = pgTable("users", {
  id: id(),
  login: text().notNull().unique(),
  name: text().notNull(),
  passwordHash: text(),
  isAdmin: boolean().notNull().default(false),
  createdAt: now(),
});

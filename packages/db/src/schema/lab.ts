import { jsonb, pgTable, text } from "drizzle-orm/pg-core";

/** Facts about the lab as a whole, one a row. */
export const labValues = pgTable("lab_values", {
  key: text().primaryKey(),
  value: jsonb().notNull(),
});

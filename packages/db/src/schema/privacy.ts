import { integer, pgTable, uuid } from "drizzle-orm/pg-core";
import { moment } from "./columns.ts";
import { courses } from "./courses.ts";

/** How long a course keeps what its students did. A course with no row keeps it for good. */
export const retentions = pgTable("retentions", {
  courseId: uuid()
    .primaryKey()
    .references(() => courses.id, { onDelete: "cascade" }),
  days: integer().notNull(),
  /** All from before this has been deleted. Null until the first sweep. */
  sweptTo: moment(),
});

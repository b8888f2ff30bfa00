import type { CourseOutline } from "@shellyard/protocol";
import { jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { courses } from "./courses.ts";

/** Where an exercise lies in its course's folder. */
export interface ExercisePlace {
  slug: string;
  folder: string;
  /** Those of its files that have the run bit. */
  executable: string[];
}

/** What the lab remembers of the folder that a course is pushed from and pulled to. */
export const courseFolders = pgTable("course_folders", {
  courseId: uuid()
    .primaryKey()
    .references(() => courses.id, { onDelete: "cascade" }),
  /** Null until the first push. */
  outline: jsonb().$type<CourseOutline>(),
  /** The text of course.yaml and of the environments' files by path, for their comments. */
  sources: jsonb().$type<Record<string, string>>().notNull().default({}),
  places: jsonb().$type<ExercisePlace[]>().notNull().default([]),
  /** For each setting or exercise, a hash of the value last pushed and of each pulled since. */
  shared: jsonb().$type<Record<string, string[]>>().notNull().default({}),
});

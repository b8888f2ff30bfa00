import { customType, timestamp, uuid } from "drizzle-orm/pg-core";

export const id = () => uuid().primaryKey().defaultRandom();

/** Milliseconds, so that a time survives the trip through a JavaScript `Date` unchanged. */
export const moment = () => timestamp({ withTimezone: true, precision: 3 });

export const now = () => moment().notNull().defaultNow();

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

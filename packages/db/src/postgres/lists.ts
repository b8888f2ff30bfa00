import type { Page } from "@shellyard/protocol";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** Makes a page of rows that were read with `limit + 1`: the extra row shows that more follow. */
export function toPage<Item>(
  rows: Item[],
  limit: number,
  cursorOf: (item: Item) => string | number,
): Page<Item> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && rows.length > limit ? String(cursorOf(last)) : null };
}

/** Matches text anywhere in a column, in any case. `%` and `_` stand for themselves. */
export function contains(column: SQLWrapper, text: string): SQL {
  return sql`${column} ilike ${`%${text.replace(/[\\%_]/g, "\\$&")}%`}`;
}

/** The condition for a filter's value, or none if the filter is not set. */
export function when<Value>(
  value: Value | undefined,
  condition: (value: Value) => SQL | undefined,
): SQL | undefined {
  return value === undefined ? undefined : condition(value);
}

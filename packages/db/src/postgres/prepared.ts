import { type Placeholder, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import type { Db } from "./connection.ts";

type Values = Record<string, unknown>;

interface Preparable<Result> {
  prepare(name: string): { execute(values: Values): Promise<Result> };
}

const unconnected: Db = drizzle.mock({ casing: "snake_case" });

/**
 * For the queries behind every command and request. Building a query and planning it cost several
 * times as much as running it, so this does each once. The result runs on the database or in any
 * transaction, and takes a value for each name that the query was `given`.
 */
export function prepared<Result>(
  build: (db: Db) => Preparable<Result>,
): (db: Db, values: Values) => Promise<Result> {
  let statement: ReturnType<Preparable<Result>["prepare"]> | undefined;
  return (db, values) => {
    // The driver names statements by their text, so this name only asks it to keep one.
    statement ??= build(unconnected).prepare("kept");
    // Drizzle ties a statement to one connection, and offers no way to move it into a transaction.
    const client = { value: Reflect.get(db._.session, "client") };
    return (Object.create(statement, { client }) as typeof statement).execute(values);
  };
}

export const given = sql.placeholder;

/** A row to insert, each of whose columns is given under its own name. */
export function givenRow<Name extends string>(...names: Name[]): Record<Name, Placeholder> {
  const columns = names.map((name): [string, Placeholder] => [name, given(name)]);
  return Object.fromEntries(columns) as Record<Name, Placeholder>;
}

/** For an update, or a time that may be null: the value reaches the driver as it is given. */
export function givenAsIs(name: string): SQL {
  return sql`${given(name)}`;
}

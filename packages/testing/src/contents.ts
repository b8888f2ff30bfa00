import type { Db } from "@shellyard/db";

/** Every row of every table, in an order that does not depend on how they are stored. */
export async function allRows(db: Db): Promise<Record<string, unknown[]>> {
  const tables = await db.execute("select tablename from pg_tables where schemaname = 'public'");
  const contents: Record<string, unknown[]> = {};
  for (const { tablename } of tables) {
    const rows = await db.execute(`select to_jsonb(t) as row from "${tablename}" t order by 1`);
    contents[String(tablename)] = rows.map(({ row }) => row);
  }
  return contents;
}

/** A line for each column, constraint, index, trigger, function and recorded migration. */
export async function describeSchema(db: Db): Promise<string[]> {
  const lines = await db.execute(`
    select concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default, is_identity)
      as line from information_schema.columns where table_schema = 'public'
    union all select concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
      from pg_constraint where connamespace = 'public'::regnamespace
    union all select indexdef from pg_indexes where schemaname = 'public'
    union all select concat_ws(' ', pg_get_triggerdef(oid), tgenabled)
      from pg_trigger where not tgisinternal
    union all select concat_ws(' ', oid::regprocedure, prosrc)
      from pg_proc where pronamespace = 'public'::regnamespace and probin is null
    union all select concat_ws(' ', created_at, hash) from drizzle.__drizzle_migrations
    order by 1`);
  return lines.map(({ line }) => String(line));
}

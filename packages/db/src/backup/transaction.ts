import postgres, { type TransactionSql } from "postgres";
import { MIGRATION_LOCK } from "../postgres/connection.ts";

/** Runs one long transaction, on a connection of its own, while no migration can. */
export async function inLongTransaction<Result>(
  url: string,
  mode: "isolation level repeatable read read only" | "read write",
  work: (tx: TransactionSql) => Promise<Result>,
): Promise<Result> {
  const sql = postgres(url, { max: 1, max_lifetime: null, connect_timeout: 10, onnotice() {} });
  try {
    // Whatever the server's defaults: no time limits, and values as text that any server reads back.
    await sql`
      set statement_timeout = 0; set idle_in_transaction_session_timeout = 0;
      set datestyle = 'ISO'; set timezone = 'UTC'; set extra_float_digits = 3`.simple();
    await sql`select pg_advisory_lock(${MIGRATION_LOCK})`;
    return (await sql.begin(mode, work)) as Result;
  } finally {
    await sql.end({ timeout: 0 });
  }
}

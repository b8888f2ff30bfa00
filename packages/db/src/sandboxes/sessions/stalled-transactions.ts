import { sql } from "drizzle-orm";
import { APPLICATION, type Db } from "../../postgres/connection.ts";

/**
 * Ends the transactions of the lab's processes that have written, and then sent nothing for some
 * seconds, and counts them. A process that is frozen or cut off would keep its locks for ever: on
 * sessions, and on its courses' audit chains. Postgres's own idle_in_transaction_session_timeout
 * misses a client that stops half-way through a statement.
 */
export async function endStalledTransactions(db: Db, seconds: number): Promise<number> {
  const ended = await db.execute(sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user
      and starts_with(application_name, ${`${APPLICATION} `})
      and backend_xid is not null and wait_event = 'ClientRead'
      and query_start < now() - make_interval(secs => ${seconds})`);
  return ended.length;
}

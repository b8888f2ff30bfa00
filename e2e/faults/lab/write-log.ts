import type { Db } from "@shellyard/db";

/** Each table that a worker writes for a session, and how a row leads to that session. */
const SESSION_OF = {
  events: "new.session_id",
  presences: "new.session_id",
  recordings: "new.session_id",
  sessions: "new.id",
  snapshots: "(select id from sessions where workspace_id = new.workspace_id and state <> 'ended')",
};

/** Has Postgres itself note which process writes for which session, in this run's database. */
export async function logWrites(db: Db): Promise<void> {
  await db.execute(
    "create table write_log (writer text, session_id uuid, target text, at timestamptz)",
  );
  for (const [table, sessionId] of Object.entries(SESSION_OF)) {
    await db.execute(`
      create function log_${table}() returns trigger language plpgsql as $$ begin
        insert into write_log values
          (current_setting('application_name'), ${sessionId}, '${table}', clock_timestamp());
        return null;
      end $$`);
    await db.execute(`
      create trigger log_write after insert or update on ${table}
      for each row execute function log_${table}()`);
  }
}

export interface Write {
  worker: string;
  sessionId: string;
  table: string;
  at: number;
}

/** The workers' writes that were committed. */
export async function readWrites(db: Db): Promise<Write[]> {
  const rows = await db.execute<Write & Record<string, unknown>>(`
    select split_part(writer, ' ', 3) as worker, session_id as "sessionId", target as table,
      (extract(epoch from at) * 1000)::float8 as at
    from write_log where writer like 'shellyard worker %'`);
  return [...rows];
}

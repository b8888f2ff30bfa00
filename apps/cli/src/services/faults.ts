import { pingRedis } from "@shellyard/bus/connection";
import type { Settings } from "@shellyard/protocol";
import postgres from "postgres";

const TIMEOUT_SECONDS = 5;

const NO_TRIGRAMS =
  "it lacks the pg_trgm extension, which searches need: install Postgres's contrib package, " +
  "or allow the extension at your provider";
const MAY_NOT_ADD_TRIGRAMS =
  "its user may not add the pg_trgm extension, which searches need: have an administrator run " +
  "`CREATE EXTENSION pg_trgm` in that database";

/** Why this Postgres cannot be used, or undefined if it can. */
export async function postgresFault(url: string): Promise<string | undefined> {
  const sql = postgres(url, { max: 1, connect_timeout: TIMEOUT_SECONDS, onnotice: () => {} });
  try {
    // The migrations add the extension, which takes the right to create in the database.
    const [trigrams] = await sql`
      select installed_version is not null
        or has_database_privilege(current_database(), 'create') as usable
      from pg_available_extensions where name = 'pg_trgm'`;
    if (!trigrams) return NO_TRIGRAMS;
    return trigrams.usable ? undefined : MAY_NOT_ADD_TRIGRAMS;
  } catch (error) {
    return describe(error);
  } finally {
    await sql.end({ timeout: 0 });
  }
}

/** Why this Redis cannot be used, or undefined if it can. */
export async function redisFault(url: string): Promise<string | undefined> {
  return pingRedis(url).then(() => undefined, describe);
}

function describe(error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return first instanceof Error ? first.message : String(first);
}

/** Throws, with the fix, if the user named a Postgres or a Redis that cannot be used. */
export async function requireGivenServices({ DATABASE_URL, REDIS_URL }: Settings): Promise<void> {
  const faults = {
    DATABASE_URL: DATABASE_URL && (await postgresFault(DATABASE_URL)),
    REDIS_URL: REDIS_URL && (await redisFault(REDIS_URL)),
  };
  for (const [name, fault] of Object.entries(faults)) {
    if (fault) {
      throw new Error(
        `Cannot use the server at ${name} (${fault}). Correct it, or unset it and \`shellyard start\` runs its own.`,
      );
    }
  }
}

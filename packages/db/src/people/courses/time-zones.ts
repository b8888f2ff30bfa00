import { LabError } from "@shellyard/protocol";
import { sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";

/**
 * The name by which Postgres knows a time zone. Browsers still say Asia/Calcutta, which a server
 * without the legacy zones knows only as Asia/Kolkata.
 */
export async function knownTimeZone(db: Db, given: string): Promise<string> {
  const zone = canonical(given);
  if (zone) {
    const rows = await db.select({ name: sql<string>`name` }).from(sql`pg_timezone_names`);
    const names = rows.map((row) => row.name);
    const known = names.includes(given) ? given : names.find((name) => canonical(name) === zone);
    if (known) return known;
  }
  throw new LabError("invalid", `"${given}" is not a time zone. Give one such as Europe/Paris.`);
}

function canonical(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

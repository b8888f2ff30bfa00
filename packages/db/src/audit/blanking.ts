import { and, eq, type SQL } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { audit } from "../schema/audit.ts";
import { CONTENT_FIELDS } from "./chain.ts";
import { writeRanges } from "./ranges.ts";

const BLANK = Object.fromEntries([...CONTENT_FIELDS, "salt"].map((field) => [field, null]));

/**
 * Removes the content of some rows. The same transaction must then append an erasure or retention
 * row with `blanked`, or verification reports them.
 */
export async function blankRows(
  tx: Db,
  courseId: string,
  which: SQL | undefined,
): Promise<{ count: number; blanked: string }> {
  const rows = await tx
    .update(audit)
    .set(BLANK)
    .where(and(eq(audit.courseId, courseId), which))
    .returning({ seq: audit.seq });
  return { count: rows.length, blanked: writeRanges(rows.map(({ seq }) => seq)) };
}

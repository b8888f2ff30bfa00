import type { AttemptGuesses } from "@shellyard/rules";
import { and, asc, eq, lt, lte } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { attempts } from "../../schema/assignments.ts";

/** What a student has tried, oldest first: so far, by a deadline, or before an attempt's number. */
export function readEarlierAttempts(
  db: Db,
  workspaceId: string,
  { asOf, before }: { asOf?: Date | undefined; before?: number } = {},
): Promise<AttemptGuesses[]> {
  return db
    .select({ checks: attempts.checks, guesses: attempts.guesses })
    .from(attempts)
    .where(
      and(
        eq(attempts.workspaceId, workspaceId),
        when(asOf, (at) => lte(attempts.at, at)),
        when(before, (number) => lt(attempts.number, number)),
      ),
    )
    .orderBy(asc(attempts.number));
}

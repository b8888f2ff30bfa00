import type { CourseRole } from "@shellyard/protocol";
import { and, eq, not, sql } from "drizzle-orm";
import { lacksRequiredFactor } from "../people/accounts/second-factor-rule.ts";
import { unexpired } from "../people/accounts/tokens.ts";
import { roleColumn } from "../people/courses/members.ts";
import type { Db } from "../postgres/connection.ts";
import { tokens, users } from "../schema/accounts.ts";
import { memberships } from "../schema/courses.ts";
import { sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";

/** Someone who has a session's events or terminal open. */
export interface Viewer {
  tokenId: string;
  sessionId: string;
}

export interface ViewerStanding {
  /** The viewer's role in the session's course, if they still have one. */
  role: CourseRole | null;
  session: typeof sessions.$inferSelect;
  assignmentId: string | null;
}

/** Each viewer's present role and session, in one query. Undefined where the token has expired. */
export async function reviewViewers(
  db: Db,
  viewers: Viewer[],
): Promise<(ViewerStanding | undefined)[]> {
  const given = viewers.map(({ tokenId, sessionId }, place) => ({ place, tokenId, sessionId }));
  const rows = await db
    .select({
      place: sql<number>`viewer.place`,
      role: roleColumn,
      session: sessions,
      assignmentId: workspaces.assignmentId,
    })
    .from(
      sql`json_to_recordset(${JSON.stringify(given)}::json)
        as viewer(place int, "tokenId" uuid, "sessionId" uuid)`,
    )
    .innerJoin(tokens, and(eq(tokens.id, sql`viewer."tokenId"`), unexpired))
    .innerJoin(users, and(eq(users.id, tokens.userId), not(lacksRequiredFactor)))
    .innerJoin(sessions, eq(sessions.id, sql`viewer."sessionId"`))
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .leftJoin(
      memberships,
      and(eq(memberships.userId, users.id), eq(memberships.courseId, sessions.courseId)),
    );
  const byPlace = new Map(rows.map((row) => [row.place, row]));
  return given.map(({ place }) => byPlace.get(place));
}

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

const { userId, state, worker, epoch, containerId, lastSeq } = sessions;
const SESSION = { userId, state, worker, epoch, containerId, lastSeq };

export interface ViewerStanding {
  /** The viewer's role in the session's course, if they still have one. */
  role: CourseRole | null;
  session: Pick<typeof sessions.$inferSelect, keyof typeof SESSION>;
  assignmentId: string | null;
}

/** Each viewer's present role and session, in one query. Undefined where the token has expired. */
export async function reviewViewers(
  db: Db,
  viewers: Viewer[],
): Promise<(ViewerStanding | undefined)[]> {
  // A page has both its events and its terminal open, and is looked up once.
  const keyOf = ({ tokenId, sessionId }: Viewer): string => tokenId + sessionId;
  const pages = [...new Map(viewers.map((viewer) => [keyOf(viewer), viewer])).values()];
  const given = pages.map(({ tokenId, sessionId }, place) => ({ place, tokenId, sessionId }));
  const rows = await db
    .select({
      place: sql<number>`viewer.place`,
      role: roleColumn,
      session: SESSION,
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
  const standings = new Map(given.map((page) => [keyOf(page), byPlace.get(page.place)]));
  return viewers.map((viewer) => standings.get(keyOf(viewer)));
}

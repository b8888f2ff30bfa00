import { type Db, findSession, type Session } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { z } from "zod";
import { byId } from "../../shared/routing/route.ts";

export const byCourseSession = byId.extend({ sessionId: z.guid() });

/** The session in a path, if it is of the course in that path. */
export async function sessionIn(db: Db, path: z.infer<typeof byCourseSession>): Promise<Session> {
  const session = await findSession(db, path.sessionId);
  if (session?.courseId === path.id.toLowerCase()) return session;
  throw new LabError("not_found", "The course has no such session.");
}

/** Staff never wake a sandbox. */
export function requireRunning(
  session: Session,
  verb: string,
): asserts session is Session & { worker: string } {
  const { state, worker } = session;
  if (state === "ready" && worker) return;
  throw new LabError("conflict", `There is no sandbox to ${verb}: the session is ${state}.`);
}

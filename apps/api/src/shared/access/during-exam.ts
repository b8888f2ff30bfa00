import { type Db, runningExams, type Session } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { blockingExam } from "@shellyard/rules";
import type { MiddlewareHandler } from "hono";

/**
 * What a route allows a student whose exam runs. One that does not say is shut. `own-session` is for
 * routes under /sessions/{id}, and admits only the exam's own sessions.
 */
export type DuringExam = "shut" | "open" | "own-session";

/** Runs after the access guard. Public routes stay open, since a student could just log out. */
export function examGuard(allowed: DuringExam): MiddlewareHandler {
  return async (c, next) => {
    const { lab, user, session } = c.var;
    if (user && allowed !== "open") {
      const own: Session | undefined = allowed === "own-session" ? session : undefined;
      await requireNoOtherExam(lab.db, user.id, own?.userId === user.id ? own?.assignmentId : null);
    }
    await next();
  };
}

/** Refuses a user who is sitting an exam, unless it is this assignment. */
export async function requireNoOtherExam(
  db: Db,
  userId: string,
  assignmentId: string | null | undefined,
): Promise<void> {
  const exam = blockingExam(await runningExams(db, [userId]), assignmentId);
  if (!exam) return;
  const until = "It opens again when you hand in, or when your time is up.";
  throw new LabError("exam_running", `This is shut while you sit "${exam.title}". ${until}`);
}

import { isTimed, LabError, plural } from "@shellyard/protocol";
import { and, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import type { assignments } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { workspaces } from "../../schema/workspaces.ts";

type Terms = Pick<typeof assignments.$inferSelect, "id" | "courseId" | "minutes" | "exam" | "draw">;

export function requireEnoughToDraw(draw: number | null | undefined, pool: string[]): void {
  if (!draw || draw <= pool.length) return;
  const fault = `A draw of ${draw} needs at least as many exercises, and this has ${plural(pool.length, "exercise")}.`;
  throw new LabError("invalid", fault);
}

/**
 * A time limit and a draw take effect when a student starts, so neither can be added after that.
 */
export async function requireSameStart(tx: Db, before: Terms, after: Terms): Promise<void> {
  const newClock = isTimed(after) && !isTimed(before);
  if (!newClock && after.draw === before.draw) return;
  const [begun] = await tx
    .select({ id: workspaces.id })
    .from(workspaces)
    .innerJoin(
      memberships,
      and(eq(memberships.courseId, workspaces.courseId), eq(memberships.userId, workspaces.userId)),
    )
    .where(
      and(
        eq(workspaces.courseId, before.courseId),
        eq(workspaces.assignmentId, before.id),
        eq(memberships.role, "student"),
      ),
    )
    .limit(1);
  if (!begun) return;
  const what = newClock ? "it cannot become timed or an exam" : "its draw cannot change";
  throw new LabError("conflict", `Students have begun this assignment, so ${what}. Set a new one.`);
}

import type { Guardrails } from "@shellyard/protocol";
import { and, desc, eq, isNotNull, max, notInArray, notLike, sql } from "drizzle-orm";
import type { Student } from "../people/courses/student.ts";
import type { Db } from "../postgres/connection.ts";
import { users } from "../schema/accounts.ts";
import { assignments, variants } from "../schema/assignments.ts";
import { audit } from "../schema/audit.ts";
import { ownGuardrails } from "../schema/courses.ts";
import { sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";

/** The workspace and directory in which a command is judged. */
export interface CommandPlace {
  workspaceId: string;
  cwd: string;
}

export interface PastCommand extends CommandPlace {
  seq: number;
  command: string;
  student: string;
  times: number;
}

const DECISIONS_READ = 5_000;
const COMMANDS = 300;
/** The tutor settles these before the policy is asked, so no guardrail bears on them. */
const TUTORS_OWN_RULES = ["holds-answer", "own-history"];

/** The latest commands that the tutor proposed: once for each directory and assignment, newest first. */
export function listPastCommands(db: Db, courseId: string): Promise<PastCommand[]> {
  const { seq, command, cwd, assignmentId } = audit;
  const recent = db
    .select({ seq, command, cwd, assignmentId })
    .from(audit)
    .where(
      and(
        eq(audit.courseId, courseId),
        eq(audit.kind, "decision"),
        isNotNull(command),
        // The input guardrail's rows hold a student's message, not a command.
        notLike(audit.rule, "request-%"),
        notInArray(audit.rule, TUTORS_OWN_RULES),
      ),
    )
    .orderBy(desc(seq))
    .limit(DECISIONS_READ)
    .as("recent");
  const distinct = db
    .select({ latest: max(recent.seq).as("latest"), times: sql<number>`count(*)::int`.as("times") })
    .from(recent)
    .groupBy(recent.command, recent.cwd, recent.assignmentId)
    .as("distinct_commands");
  return db
    .select({
      seq,
      command: sql<string>`${command}`,
      cwd: sql<string>`${cwd}`,
      times: distinct.times,
      student: users.login,
      workspaceId: sessions.workspaceId,
    })
    .from(distinct)
    .innerJoin(audit, and(eq(audit.courseId, courseId), eq(seq, distinct.latest)))
    .innerJoin(sessions, eq(sessions.id, audit.sessionId))
    .innerJoin(users, eq(users.id, sessions.userId))
    .orderBy(desc(seq))
    .limit(COMMANDS);
}

/** Where a student last started to work. */
export async function findLastPlace(
  db: Db,
  { courseId, userId }: Student,
): Promise<CommandPlace | undefined> {
  const [place] = await db
    .select({ workspaceId: sessions.workspaceId, cwd: sessions.cwd })
    .from(sessions)
    .where(and(eq(sessions.courseId, courseId), eq(sessions.userId, userId)))
    .orderBy(desc(sessions.queuedAt))
    .limit(1);
  return place;
}

/** The guardrails that stack on the course's in a workspace, in the order of `sessionRules`. */
export async function readInnerGuardrails(
  db: Db,
  workspaceId: string,
): Promise<Partial<Guardrails>[]> {
  const [layers] = await db
    .select({
      exercise: variants.guardrails,
      assignment: assignments.guardrails,
      own: ownGuardrails.guardrails,
    })
    .from(workspaces)
    .leftJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .leftJoin(ownGuardrails, eq(ownGuardrails.userId, workspaces.userId))
    .where(eq(workspaces.id, workspaceId));
  return [layers?.exercise ?? {}, layers?.assignment ?? {}, layers?.own ?? {}];
}

import type { AuditItem, AuditQuery, Page } from "@shellyard/protocol";
import { and, desc, eq, inArray, lt, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { normalLogin } from "../accounts/users.ts";
import type { Db } from "../connection.ts";
import { contains, toPage, when } from "../lists.ts";
import { users } from "../schema/accounts.ts";
import { audit } from "../schema/audit.ts";

const students = alias(users, "students");
const actors = alias(users, "actors");

const itemColumns = {
  seq: audit.seq,
  kind: audit.kind,
  at: audit.at,
  student: students.login,
  studentName: students.name,
  actor: actors.login,
  sessionId: audit.sessionId,
  assignmentId: audit.assignmentId,
  commandId: audit.commandId,
  command: audit.command,
  cwd: audit.cwd,
  decision: audit.decision,
  rule: audit.rule,
  reason: audit.reason,
  policyVersion: audit.policyVersion,
  outcome: audit.outcome,
};

/** A course's audit, newest first. Each decision comes with what followed from it. */
export async function listAudit(
  db: Db,
  courseId: string,
  query: AuditQuery,
): Promise<Page<AuditItem>> {
  const rows = await db
    .select(itemColumns)
    .from(audit)
    .leftJoin(students, eq(students.id, audit.studentId))
    .leftJoin(actors, eq(actors.id, audit.actorId))
    .where(
      and(
        eq(audit.courseId, courseId),
        query.kind === "all" ? undefined : eq(audit.kind, query.kind),
        when(query.decision, (decision) => eq(audit.decision, decision)),
        when(query.rule, (rule) => eq(audit.rule, rule)),
        when(query.student, (login) => eq(students.login, normalLogin(login))),
        when(query.q, (text) => contains(sql`coalesce(${audit.command}, ${audit.reason})`, text)),
        when(query.cursor, (seq) => lt(audit.seq, seq)),
      ),
    )
    .orderBy(desc(audit.seq))
    .limit(query.limit + 1);

  const decided = rows.flatMap((row) => (row.kind === "decision" && row.commandId) || []);
  const sequels = Map.groupBy(await sequelsOf(db, decided), (sequel) => sequel.commandId);
  const items = rows.map((row): AuditItem => {
    const own = row.kind === "decision" ? sequels.get(row.commandId) : undefined;
    const latest = (kind: AuditItem["kind"]) => own?.find((sequel) => sequel.kind === kind);
    const approval = latest("approval");
    return {
      ...row,
      at: row.at.toISOString(),
      approval: approval?.outcome ?? null,
      approvedBy: approval?.outcome === "approved" ? approval.actor : null,
      outcome: latest("result")?.outcome ?? row.outcome,
      undone: latest("undo") !== undefined,
    };
  });
  return toPage(items, query.limit, (item) => item.seq);
}

/** The approvals, results and undos of some commands, newest first. */
function sequelsOf(db: Db, commandIds: string[]) {
  const { commandId, kind, outcome, actor } = itemColumns;
  return db
    .select({ commandId, kind, outcome, actor })
    .from(audit)
    .leftJoin(actors, eq(actors.id, audit.actorId))
    .where(and(inArray(audit.commandId, commandIds), ne(audit.kind, "decision")))
    .orderBy(desc(audit.seq));
}

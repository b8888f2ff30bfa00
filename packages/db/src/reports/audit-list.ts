import type { AuditFilter, AuditItem, AuditQuery, Page } from "@shellyard/protocol";
import { and, desc, eq, gte, inArray, isNotNull, isNull, lt, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { isAbout, presentId } from "../audit/merged-ids.ts";
import { inSection } from "../people/accounts/people-lists.ts";
import { idOfLogin } from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { contains, toPage, when } from "../postgres/lists.ts";
import { users } from "../schema/accounts.ts";
import { audit, auditReviews } from "../schema/audit.ts";

const students = alias(users, "students");
const actors = alias(users, "actors");
const reviewers = alias(users, "reviewers");

const ROWS_A_READ = 500;

/**
 * What a search looks in. The page shows a reason without its backticks, so it is there both ways.
 * `audit_search_index` serves this expression only as it is written.
 */
const searchedText = sql`(coalesce(${audit.command}, '') || chr(10) || coalesce(${audit.rule}, '')
  || chr(10) || coalesce(${audit.reason} || chr(10) || replace(${audit.reason}, chr(96), ''), ''))`;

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
  blank: sql<boolean>`${audit.salt} is null`,
  reviewedAt: auditReviews.at,
  reviewedBy: reviewers.login,
  hash: audit.hash,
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
    .leftJoin(students, eq(students.id, presentId(audit.studentId)))
    .leftJoin(actors, eq(actors.id, presentId(audit.actorId)))
    .leftJoin(
      auditReviews,
      and(eq(auditReviews.courseId, audit.courseId), eq(auditReviews.seq, audit.seq)),
    )
    .leftJoin(reviewers, eq(reviewers.id, auditReviews.reviewerId))
    .where(
      and(
        eq(audit.courseId, courseId),
        await matches(db, query),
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
      reviewedAt: row.reviewedAt?.toISOString() ?? null,
      approval: approval?.outcome ?? null,
      approvedBy: approval?.outcome === "approved" ? approval.actor : null,
      outcome: latest("result")?.outcome ?? row.outcome,
      undone: latest("undo")?.outcome === "undone",
    };
  });
  return toPage(items, query.limit, (item) => item.seq);
}

/** All the rows that match, newest first, a few hundred at a time. */
export async function* readAudit(
  db: Db,
  courseId: string,
  filter: AuditFilter,
): AsyncGenerator<AuditItem[]> {
  for (let cursor: number | undefined; ; ) {
    const page = await listAudit(db, courseId, { ...filter, cursor, limit: ROWS_A_READ });
    if (page.items.length > 0) yield page.items;
    if (page.nextCursor === null) return;
    cursor = Number(page.nextCursor);
  }
}

async function matches(db: Db, filter: AuditFilter): Promise<SQL | undefined> {
  return and(
    // An erased row has no content to match, so it is listed only under the kind "all".
    filter.kind === "all" ? undefined : and(eq(audit.kind, filter.kind), isNotNull(audit.salt)),
    when(filter.decision, (decision) => eq(audit.decision, decision)),
    when(filter.rule, (rule) => eq(audit.rule, rule)),
    filter.student === undefined ? undefined : await isAbout(db, idOfLogin(filter.student)),
    inSection(filter, presentId(audit.studentId)),
    when(filter.assignmentId, (id) => eq(audit.assignmentId, id)),
    when(filter.from, (time) => gte(audit.at, new Date(time))),
    when(filter.to, (time) => lt(audit.at, new Date(time))),
    when(filter.reviewed, (wanted) => (wanted === "true" ? isNotNull : isNull)(auditReviews.seq)),
    when(filter.q, (text) => contains(searchedText, text)),
  );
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

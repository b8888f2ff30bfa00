import { hash, randomBytes } from "node:crypto";
import { storable } from "@shellyard/protocol";
import { type SQL, sql, type WithSubquery } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Db } from "../postgres/connection.ts";
import { given, prepared } from "../postgres/prepared.ts";
import { audit, auditHeads } from "../schema/audit.ts";

type AuditRow = typeof audit.$inferSelect;

/** The fields that a row's content hash covers, in order. Stored hashes depend on this list. */
export const CONTENT_FIELDS = [
  "studentId",
  "actorId",
  "sessionId",
  "assignmentId",
  "commandId",
  "command",
  "cwd",
  "decision",
  "rule",
  "reason",
  "policyVersion",
  "outcome",
  "blanked",
] as const;

type Content = Partial<Pick<AuditRow, (typeof CONTENT_FIELDS)[number]>>;
export type AuditEntry = Pick<AuditRow, "courseId" | "kind"> & Content;

export function hashContent(content: Content, salt: string): string {
  return hash("sha256", JSON.stringify([salt, ...CONTENT_FIELDS.map((f) => content[f] ?? null)]));
}

/** The chain covers the content only through its hash, so erasing content leaves it whole. */
export function hashLink(
  previous: string,
  row: Pick<AuditRow, "courseId" | "seq" | "at" | "kind" | "contentHash">,
): string {
  const fields = [previous, row.courseId, row.seq, row.at, row.kind, row.contentHash];
  return hash("sha256", JSON.stringify(fields));
}

/** `hashLink` for Postgres to work out, so that a chain's lock is never held while we are waited for. */
function link(previous: SQL, seq: SQL): SQL {
  const text = sql`format('["%s","%s",%s,"%s","%s","%s"]', ${previous}, ${given("courseId")}::uuid, ${seq},
    ${given("at")}::text, ${given("kind")}::text, ${given("contentHash")}::text)`;
  return sql`encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`;
}

/**
 * The parts of a statement that add a row to a course's chain, given `auditValues`. They do nothing
 * unless `source` has a row, and wait for whatever it locks.
 */
export function auditSteps(db: Db, source: SQL): [head: WithSubquery, row: WithSubquery] {
  const fields = ["kind", "salt", "contentHash", ...CONTENT_FIELDS] as const;
  const columns = fields.map((field) => sql.identifier(toSnakeCase(field)));
  const head = db.$with("head", {}).as(sql`
    insert into ${auditHeads} as last (course_id, seq, hash)
    select ${given("courseId")}, 1, ${link(sql`''`, sql`1`)} from ${source}
    on conflict (course_id) do update
      set seq = last.seq + 1, hash = ${link(sql`last.hash`, sql`last.seq + 1`)}
    returning *`);
  const row = db.$with("entry", {}).as(sql`
    insert into ${audit} (course_id, seq, hash, at, ${sql.join(columns, sql`, `)})
    select course_id, seq, hash, ${given("at")}::text::timestamptz, ${sql.join(
      fields.map((field) => given(field)),
      sql`, `,
    )}
    from head`);
  return [head, row];
}

export function auditValues(raw: AuditEntry, at: Date): Record<string, unknown> {
  const entry = asStored(raw);
  const salt = randomBytes(16).toString("hex");
  const content = Object.fromEntries(CONTENT_FIELDS.map((field) => [field, entry[field] ?? null]));
  return {
    ...entry,
    ...content,
    at: at.toISOString(),
    salt,
    contentHash: hashContent(entry, salt),
  };
}

const insertEntry = prepared((db) =>
  db
    .with(...auditSteps(db, sql`(select) as once`))
    .select({ seq: sql`seq` })
    .from(sql`head`),
);

/** Adds a row to a course's chain. Call it last in the transaction that does what it records. */
export async function appendAudit(tx: Db, entry: AuditEntry): Promise<void> {
  await insertEntry(tx, auditValues(entry, new Date()));
}

/** An entry as Postgres will give it back, which is what must be hashed: ids are in lower case. */
function asStored(entry: AuditEntry): AuditEntry {
  const fields = Object.entries(entry).map(([field, value]) => {
    if (typeof value !== "string") return [field, value];
    return [field, field.endsWith("Id") ? value.toLowerCase() : storable(value)];
  });
  return Object.fromEntries(fields);
}

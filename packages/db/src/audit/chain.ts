import { hash, randomBytes } from "node:crypto";
import { storable } from "@shellyard/protocol";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { given, givenAsIs, givenRow, prepared } from "../postgres/prepared.ts";
import { only } from "../postgres/rows.ts";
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

const advanceHead = prepared((db) =>
  db
    .insert(auditHeads)
    .values({ courseId: given("courseId"), seq: 1, hash: "" })
    .onConflictDoUpdate({ target: auditHeads.courseId, set: { seq: sql`${auditHeads.seq} + 1` } })
    .returning(),
);

const insertAndLink = prepared((db) => {
  const row = givenRow(
    "courseId",
    "seq",
    "at",
    "kind",
    "salt",
    "contentHash",
    "hash",
    ...CONTENT_FIELDS,
  );
  return db
    .with(db.$with("added").as(db.insert(audit).values(row)))
    .update(auditHeads)
    .set({ hash: givenAsIs("hash") })
    .where(eq(auditHeads.courseId, given("courseId")));
});

/** Adds a row to a course's chain. Call it last in the transaction that does what it records. */
export async function appendAudit(tx: Db, raw: AuditEntry): Promise<void> {
  const entry = asStored(raw);
  const head = only(await advanceHead(tx, entry));
  const salt = randomBytes(16).toString("hex");
  const row = {
    ...entry,
    seq: head.seq,
    at: new Date(),
    salt,
    contentHash: hashContent(entry, salt),
  };
  const content = Object.fromEntries(CONTENT_FIELDS.map((field) => [field, entry[field] ?? null]));
  await insertAndLink(tx, { ...row, ...content, hash: hashLink(head.hash, row) });
}

/** An entry as Postgres will give it back, which is what must be hashed: ids are in lower case. */
function asStored(entry: AuditEntry): AuditEntry {
  const fields = Object.entries(entry).map(([field, value]) => {
    if (typeof value !== "string") return [field, value];
    return [field, field.endsWith("Id") ? value.toLowerCase() : storable(value)];
  });
  return Object.fromEntries(fields);
}

import type { AuditVerification } from "@shellyard/protocol";
import { and, asc, eq, gt } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { when } from "../postgres/lists.ts";
import { audit, auditHeads } from "../schema/audit.ts";
import { courses } from "../schema/courses.ts";
import { CONTENT_FIELDS, hashContent, hashLink } from "./chain.ts";
import { readRanges } from "./ranges.ts";

type Row = typeof audit.$inferSelect;

/** The last row of a chain, as it was at some time. It vouches for every row up to it. */
export interface AuditHead {
  seq: number;
  hash: string;
}

const ROWS_A_READ = 1_000;
const MAX_FAULTS = 100;

export function listAuditedCourses(db: Db): Promise<{ id: string; title: string }[]> {
  return db
    .select({ id: courses.id, title: courses.title })
    .from(courses)
    .orderBy(asc(courses.createdAt));
}

/** Checks a course's chain, and that it still leads through the heads that were `kept` outside. */
export function verifyAudit(
  db: Db,
  courseId: string,
  kept: AuditHead[] = [],
): Promise<AuditVerification> {
  const verify = async (tx: Db): Promise<AuditVerification> => {
    const faults: string[] = [];
    const report = (fault: string | undefined): void => {
      if (fault && faults.length < MAX_FAULTS) faults.push(fault);
    };
    const unaccounted = new Set<number>();
    const counts = { rows: 0, blank: 0 };
    let last: AuditHead = { seq: 0, hash: "" };

    for await (const row of rowsOf(tx, courseId)) {
      counts.rows++;
      report(linkFault(last, row));
      if (isBlank(row)) {
        counts.blank++;
        unaccounted.add(row.seq);
      } else if (hashContent(row, row.salt ?? "") !== row.contentHash) {
        report(`The content of row ${row.seq} has been changed.`);
      } else if (row.kind === "erasure" || row.kind === "retention") {
        for (const seq of readRanges(row.blanked ?? "", row.seq)) unaccounted.delete(seq);
      }
      last = row;
    }

    for (const seq of unaccounted)
      report(`Row ${seq} is blank, and no erasure or retention accounts for it.`);
    const [stored] = await tx.select().from(auditHeads).where(eq(auditHeads.courseId, courseId));
    report(endFault(last, stored ?? { seq: 0, hash: "" }));
    for (const head of kept) faults.push(...(await keptHeadFaults(tx, courseId, head)));
    const head = counts.rows > 0 ? `${courseId}:${last.seq}:${last.hash}` : null;
    return { ...counts, head, faults };
  };
  // One snapshot, so that rows appended or erased meanwhile do not look like tampering.
  return db.transaction(verify, { isolationLevel: "repeatable read", accessMode: "read only" });
}

async function* rowsOf(tx: Db, courseId: string): AsyncGenerator<Row> {
  for (let after: number | undefined; ; ) {
    const rows = await tx
      .select()
      .from(audit)
      .where(
        and(
          eq(audit.courseId, courseId),
          when(after, (seq) => gt(audit.seq, seq)),
        ),
      )
      .orderBy(asc(audit.seq))
      .limit(ROWS_A_READ);
    yield* rows;
    if (rows.length < ROWS_A_READ) return;
    after = rows.at(-1)?.seq;
  }
}

function isBlank(row: Row): boolean {
  return row.salt === null && CONTENT_FIELDS.every((field) => row[field] === null);
}

function linkFault(previous: AuditHead, row: Row): string | undefined {
  if (row.seq > previous.seq + 1) return missing(previous.seq + 1, row.seq - 1);
  if (hashLink(previous.hash, row) === row.hash) return;
  return `Row ${row.seq} does not follow from the row before it: one of them was changed or moved.`;
}

function endFault(last: AuditHead, stored: AuditHead): string | undefined {
  if (stored.seq > last.seq) return missing(last.seq + 1, stored.seq);
  if (stored.seq === last.seq && stored.hash === last.hash) return;
  return `The chain ends at row ${last.seq}, which is not the last row that the lab wrote.`;
}

async function keptHeadFaults(
  tx: Db,
  courseId: string,
  { seq, hash }: AuditHead,
): Promise<string[]> {
  const [row] = await tx
    .select({ hash: audit.hash })
    .from(audit)
    .where(and(eq(audit.courseId, courseId), eq(audit.seq, seq)));
  if (!row) return [`The kept head names row ${seq}, which is gone.`];
  if (row.hash === hash) return [];
  return [`Row ${seq} does not match the kept head: the chain was rewritten at or before it.`];
}

function missing(first: number, last: number): string {
  return first === last ? `Row ${first} is missing.` : `Rows ${first}-${last} are missing.`;
}

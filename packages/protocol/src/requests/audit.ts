import { z } from "zod";
import { verdict } from "../sessions/events.ts";
import { LIMITS } from "../shared/limits.ts";
import { loginName } from "./accounts.ts";
import { pageLimit, searchText, seqParameter } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

const auditKind = z.enum([
  "decision",
  "approval",
  "result",
  "undo",
  "guardrails",
  "staff",
  "work",
  "erasure",
  "retention",
]);
export type AuditKind = z.infer<typeof auditKind>;

const text = z.string().nullable();

export const auditItem = z
  .object({
    seq: z.int(),
    kind: auditKind,
    at: z.iso.datetime(),
    student: text.describe("The login of the student whom the row is about."),
    studentName: text,
    actor: text.describe("The login of the person who acted. Null when the tutor did."),
    sessionId: z.uuid().nullable(),
    assignmentId: z.uuid().nullable(),
    commandId: z.uuid().nullable(),
    command: text,
    cwd: text,
    decision: verdict.nullable(),
    rule: text,
    reason: text,
    policyVersion: text,
    approval: text.describe("For a decision to ask: approved, declined, expired or cancelled."),
    approvedBy: text.describe("The login of the person who approved the command."),
    outcome: text.describe("For a decision, how its command ended, such as `exit 0`."),
    undone: z.boolean(),
    blank: z.boolean().describe("An erasure or the retention period has removed its content."),
    reviewedAt: z.iso.datetime().nullable(),
    reviewedBy: text.describe("The login of the person who marked the row as reviewed."),
    hash: z.string().describe("The row's link in the course's hash chain."),
  })
  .meta({ id: "AuditItem" });
export type AuditItem = z.infer<typeof auditItem>;

const instant = z.iso
  .datetime({
    offset: true,
    error: "must be a time with its zone, such as 2030-01-31T09:00:00Z",
  })
  .refine(
    (time) => Date.parse(time) >= 0 && Date.parse(time) < Date.UTC(9999, 0),
    "must be from 1970 to 9998",
  );

export const auditFilter = sectionFilter.extend({
  q: searchText.optional().describe("Text to find in the command, the reason or the rule."),
  kind: z.enum([...auditKind.options, "all"]).default("decision"),
  decision: verdict.optional(),
  rule: searchText.optional(),
  student: loginName.optional().describe("A login."),
  assignmentId: z.guid().optional(),
  from: instant.optional().describe("Rows at or after this time."),
  to: instant.optional().describe("Rows before this time."),
  reviewed: z.enum(["true", "false"]).optional(),
});
export type AuditFilter = z.infer<typeof auditFilter>;

export const auditQuery = auditFilter.extend({
  cursor: seqParameter.optional(),
  limit: pageLimit.default(100),
});
export type AuditQuery = z.infer<typeof auditQuery>;

export const auditExportQuery = auditFilter.extend({
  format: z.enum(["csv", "jsonl"]).default("csv"),
});

export const auditReview = z.strictObject({
  seqs: z.array(z.int32().min(1)).min(1).max(LIMITS.pageItems),
  reviewed: z.boolean(),
});
export type AuditReview = z.infer<typeof auditReview>;

export const auditVerification = z
  .object({
    rows: z.int(),
    blank: z.int().describe("How many of the rows have had their content removed."),
    head: text.describe("`COURSE:ROW:HASH` of the last row, to keep outside the lab."),
    faults: z.array(z.string()).describe("The first 100, in words. Empty if the chain is whole."),
  })
  .meta({ id: "AuditVerification" });
export type AuditVerification = z.infer<typeof auditVerification>;

import { z } from "zod";
import { verdict } from "../events.ts";
import { loginName } from "./accounts.ts";
import { pageLimit, searchText, seqParameter } from "./lists.ts";

const auditKind = z.enum(["decision", "approval", "result", "undo", "guardrails", "staff"]);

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
  })
  .meta({ id: "AuditItem" });
export type AuditItem = z.infer<typeof auditItem>;

export const auditQuery = z.object({
  q: searchText
    .optional()
    .describe("Text to find in the command, or in the reason of a row without one."),
  kind: z.enum([...auditKind.options, "all"]).default("decision"),
  decision: verdict.optional(),
  rule: searchText.optional(),
  student: loginName.optional().describe("A login."),
  cursor: seqParameter.optional(),
  limit: pageLimit.default(100),
});
export type AuditQuery = z.infer<typeof auditQuery>;

import type { EventData, NewEvent } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { type AuditEntry, appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { approvals, sessions, turns } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";

/** What an audit row says of an event. `isStudents` makes the session's student its actor. */
type Deed = Omit<AuditEntry, "courseId"> & { isStudents?: boolean };

const endTurn = prepared((db) =>
  db
    .update(turns)
    .set({ state: "ended", inputTokens: givenAsIs("input"), outputTokens: givenAsIs("output") })
    .where(eq(turns.id, given("id"))),
);

const subjectOf = prepared((db) =>
  db
    .select({
      sessionId: sessions.id,
      courseId: sessions.courseId,
      studentId: sessions.userId,
      assignmentId: workspaces.assignmentId,
    })
    .from(sessions)
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .where(eq(sessions.id, given("sessionId"))),
);

/** What the audit records of an event, if the event alone says it. */
export function deedOf({ type, data }: NewEvent): Deed | undefined {
  switch (type) {
    case "policy.decision": {
      const { commandId, command, cwd, decision, rule, reason, policyVersion } = data;
      return { kind: "decision", commandId, command, cwd, decision, rule, reason, policyVersion };
    }
    case "command.suggested":
      return {
        kind: "result",
        commandId: data.commandId,
        command: data.command,
        outcome: "suggested",
      };
    case "command.finished": {
      const { actor, command, cwd, commandId } = data;
      if (actor !== "tutor") return undefined;
      return { kind: "result", commandId, command, cwd, outcome: outcomeOf(data) };
    }
    case "change.undone":
    case "change.redone": {
      const { commandId, command } = data;
      const outcome = type === "change.undone" ? "undone" : "redone";
      return { kind: "undo", commandId, command, outcome, isStudents: true };
    }
    default:
      return undefined;
  }
}

/** Undefined if the session has been erased. */
export async function auditEntryOf(
  db: Db,
  sessionId: string,
  { isStudents, ...deed }: Deed,
): Promise<AuditEntry | undefined> {
  const [subject] = await subjectOf(db, { sessionId });
  return subject && { ...subject, ...deed, actorId: isStudents ? subject.studentId : null };
}

/** What keeps the turns and the approvals in step with an event, if it concerns them. */
export function projectionOf({
  type,
  data,
}: NewEvent): ((tx: Db, sessionId: string) => Promise<unknown>) | undefined {
  switch (type) {
    case "approval.requested": {
      const row = { ...data, id: data.approvalId, expiresAt: new Date(data.expiresAt) };
      return (tx, sessionId) => tx.insert(approvals).values({ ...row, sessionId });
    }
    case "approval.answered":
      return (tx, sessionId) => answerApproval(tx, sessionId, data);
    case "turn.ended": {
      const { input = null, output = null } = data.tokens ?? {};
      return (tx) => endTurn(tx, { id: data.turnId, input, output });
    }
    default:
      return undefined;
  }
}

async function answerApproval(
  tx: Db,
  sessionId: string,
  { approvalId, approve, lapsed }: EventData<"approval.answered">,
): Promise<void> {
  const outcome = lapsed ?? (approve ? "approved" : "declined");
  const { commandId, command } = only(
    await tx
      .update(approvals)
      .set({ answer: outcome })
      .where(eq(approvals.id, approvalId))
      .returning(),
  );
  const deed = { kind: "approval", commandId, command, outcome, isStudents: !lapsed } as const;
  const entry = await auditEntryOf(tx, sessionId, deed);
  if (entry) await appendAudit(tx, entry);
}

function outcomeOf({ exitCode, timedOut }: EventData<"command.finished">): string {
  if (timedOut) return "timed out";
  return exitCode === null ? "unknown" : `exit ${exitCode}`;
}

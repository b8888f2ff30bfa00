import type { EventData, NewEvent } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { type AuditEntry, appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { approvals, turns } from "../../schema/sessions.ts";

/** An event's session. */
interface Place {
  sessionId: string;
  userId: string;
  courseId: string;
  assignmentId: string | null;
}

type Projection = (tx: Db, place: Place) => Promise<unknown>;

const endTurn = prepared((db) =>
  db
    .update(turns)
    .set({ state: "ended", inputTokens: givenAsIs("input"), outputTokens: givenAsIs("output") })
    .where(eq(turns.id, given("id"))),
);

/** What keeps the turns, the approvals and the audit in step with an event, if it concerns them. */
export function projectionOf({ type, data }: NewEvent): Projection | undefined {
  switch (type) {
    case "policy.decision": {
      const { commandId, command, cwd, decision, rule, reason, policyVersion } = data;
      const verdict = { decision, rule, reason, policyVersion };
      return (tx, place) =>
        audit(tx, place, { kind: "decision", commandId, command, cwd, ...verdict });
    }
    case "approval.requested": {
      const row = { ...data, id: data.approvalId, expiresAt: new Date(data.expiresAt) };
      return (tx, { sessionId }) => tx.insert(approvals).values({ ...row, sessionId });
    }
    case "approval.answered":
      return (tx, place) => answerApproval(tx, place, data);
    case "command.suggested": {
      const { commandId, command } = data;
      return (tx, place) =>
        audit(tx, place, { kind: "result", commandId, command, outcome: "suggested" });
    }
    case "command.finished": {
      const { actor, command, cwd, commandId } = data;
      if (actor !== "tutor") return undefined;
      const outcome = outcomeOf(data);
      return (tx, place) => audit(tx, place, { kind: "result", commandId, command, cwd, outcome });
    }
    case "change.undone":
    case "change.redone": {
      const { commandId, command } = data;
      const outcome = type === "change.undone" ? "undone" : "redone";
      return (tx, place) =>
        audit(tx, place, { kind: "undo", commandId, command, actorId: place.userId, outcome });
    }
    case "turn.ended": {
      const { input = null, output = null } = data.tokens ?? {};
      return (tx) => endTurn(tx, { id: data.turnId, input, output });
    }
    default:
      return undefined;
  }
}

function audit(
  tx: Db,
  { courseId, sessionId, assignmentId, userId }: Place,
  entry: Omit<AuditEntry, "courseId">,
): Promise<void> {
  return appendAudit(tx, { courseId, sessionId, assignmentId, studentId: userId, ...entry });
}

async function answerApproval(
  tx: Db,
  place: Place,
  { approvalId, approve, lapsed }: EventData<"approval.answered">,
): Promise<void> {
  const answer = lapsed ?? (approve ? "approved" : "declined");
  const { commandId, command } = only(
    await tx.update(approvals).set({ answer }).where(eq(approvals.id, approvalId)).returning(),
  );
  const actorId = lapsed ? null : place.userId;
  await audit(tx, place, { kind: "approval", commandId, command, actorId, outcome: answer });
}

function outcomeOf({ exitCode, timedOut }: EventData<"command.finished">): string {
  if (timedOut) return "timed out";
  return exitCode === null ? "unknown" : `exit ${exitCode}`;
}

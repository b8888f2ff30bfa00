import type { EventData, NewEvent } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { type AuditEntry, appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, givenRow, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { approvals, commands, turns } from "../../schema/sessions.ts";

/** An event's session, and its position in that session's log. */
interface Place {
  sessionId: string;
  seq: number;
  at: Date;
  userId: string;
  courseId: string;
  assignmentId: string | null;
}

const insertCommand = prepared((db) =>
  db
    .insert(commands)
    .values(
      givenRow(
        "userId",
        "courseId",
        "sessionId",
        "seq",
        "at",
        "actor",
        "command",
        "cwd",
        "exitCode",
      ),
    ),
);

const endTurn = prepared((db) =>
  db
    .update(turns)
    .set({ state: "ended", inputTokens: givenAsIs("input"), outputTokens: givenAsIs("output") })
    .where(eq(turns.id, given("id"))),
);

/** Keeps the history, the turns, the approvals and the audit in step with the log. */
export async function project(tx: Db, place: Place, { type, data }: NewEvent): Promise<void> {
  const { sessionId, courseId, assignmentId, userId } = place;
  const audit = (entry: Omit<AuditEntry, "courseId">): Promise<void> =>
    appendAudit(tx, { courseId, sessionId, assignmentId, studentId: userId, ...entry });

  switch (type) {
    case "policy.decision": {
      const { commandId, command, cwd, decision, rule, reason, policyVersion } = data;
      return audit({
        kind: "decision",
        commandId,
        command,
        cwd,
        decision,
        rule,
        reason,
        policyVersion,
      });
    }
    case "approval.requested": {
      const expiresAt = new Date(data.expiresAt);
      await tx.insert(approvals).values({ ...data, id: data.approvalId, sessionId, expiresAt });
      return;
    }
    case "approval.answered": {
      const answer = data.lapsed ?? (data.approve ? "approved" : "declined");
      const { commandId, command } = only(
        await tx
          .update(approvals)
          .set({ answer })
          .where(eq(approvals.id, data.approvalId))
          .returning(),
      );
      const actorId = data.lapsed ? null : userId;
      return audit({ kind: "approval", commandId, command, actorId, outcome: answer });
    }
    case "command.suggested": {
      const { commandId, command } = data;
      return audit({ kind: "result", commandId, command, outcome: "suggested" });
    }
    case "command.finished": {
      const { actor, command, cwd, exitCode, commandId } = data;
      const result = { commandId, command, cwd, outcome: outcomeOf(data) };
      // Sent together, to save the tutor a round trip.
      await Promise.all([
        insertCommand(tx, { ...place, actor, command, cwd, exitCode }),
        actor === "tutor" && audit({ kind: "result", ...result }),
      ]);
      return;
    }
    case "change.undone":
    case "change.redone": {
      const { commandId, command } = data;
      const outcome = type === "change.undone" ? "undone" : "redone";
      return audit({ kind: "undo", commandId, command, actorId: userId, outcome });
    }
    case "turn.ended": {
      const { input = null, output = null } = data.tokens ?? {};
      await endTurn(tx, { id: data.turnId, input, output });
      return;
    }
  }
}

function outcomeOf({ exitCode, timedOut }: EventData<"command.finished">): string {
  if (timedOut) return "timed out";
  return exitCode === null ? "unknown" : `exit ${exitCode}`;
}

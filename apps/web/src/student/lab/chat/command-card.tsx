import type { EventData } from "@shellyard/protocol";
import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { DecisionBadge, ExitBadge } from "../../../shared/ui/badge.tsx";
import { IconButton } from "../../../shared/ui/button.tsx";
import { shortPath } from "../../../shared/ui/format.ts";
import { ScrollBox, Sentence, ShellText } from "../../../shared/ui/shell-text.tsx";
import type { TutorCommand } from "../session/conversation.ts";
import { useLab } from "../session/lab-context.ts";
import { Approval } from "./approval.tsx";
import { UndoButton } from "./undo-button.tsx";
import { hasFailed, WhyButton } from "./why-button.tsx";
import "../../../shared/commands/command-card.css";

/** Where a command stands among the others. */
export interface Standing {
  /** It waits for the student's answer. */
  waiting: boolean;
  /** Its change is the one that an undo would take back. */
  undoable: boolean;
  /** Its change is the one that a redo would bring back. */
  redoable: boolean;
  latest: boolean;
}

export function CommandCard(props: Standing & { command: TutorCommand }): ReactNode {
  const { openDialog } = useLab();
  const { command, decision, approval, result } = props.command;
  const refusal = decision?.decision === "refuse" ? decision : undefined;
  // These rules stop a student's message, which is no command. The tutor's reply gives the reason.
  if (refusal?.rule.startsWith("request-")) {
    return (
      <p className="row muted small">
        <DecisionBadge decision="refuse" /> Rule: {refusal.rule}
      </p>
    );
  }
  const askWhy = props.latest && result && hasFailed(result.exitCode);
  return (
    <article className="command-card" data-tone={decision?.decision} data-waiting={props.waiting}>
      <div className="command-head row small">
        {decision && <DecisionBadge decision={decision.decision} />}
        <span className="fill muted">{describe(props.command)}</span>
        {result && result.exitCode !== 0 && <ExitBadge exitCode={result.exitCode} />}
        {props.undoable && <UndoButton direction="undo" />}
        {props.redoable && <UndoButton direction="redo" />}
        <IconButton
          label="Explain this command"
          icon={BookOpen}
          onClick={() => openDialog({ name: "explain", command })}
        />
      </div>
      <p className="command-line">
        <ShellText text={command} mark={refusal?.fragment} />
      </p>
      {refusal && <Refusal {...refusal} />}
      {props.waiting && approval && (
        <Approval key={approval.approvalId} request={approval} decision={decision} />
      )}
      {result?.output && <ScrollBox>{result.output.replace(/\n$/, "")}</ScrollBox>}
      {result?.truncated && <p className="command-note muted small">The rest was cut off.</p>}
      {askWhy && (
        <p className="command-note">
          <WhyButton />
        </p>
      )}
    </article>
  );
}

const UNANSWERED = { expired: "Not answered in time", cancelled: "Stopped before your answer" };

function describe({
  decision,
  answer,
  result,
  suggested,
  prompt,
  undone,
  inPart,
}: TutorCommand): string {
  if (decision?.decision === "refuse") return "Not run";
  if (prompt === "waiting") return "Put at your prompt, to run with Enter";
  if (prompt === "past") return "Was offered at your prompt";
  if (suggested) return "Not run: it is yours to run";
  if (answer?.lapsed) return `${UNANSWERED[answer.lapsed]}, so not run`;
  if (answer && !answer.approve) return "Declined, so not run";
  if (undone) return inPart ? "Undone in part" : "Undone";
  if (!result) return answer ? "Approved" : "";
  if (result.timedOut) return "Timed out";
  return `${answer ? "Approved, and ran" : "Ran"} in ${shortPath(result.cwd)}`;
}

function Refusal({ reason, safer, rule }: EventData<"policy.decision">): ReactNode {
  return (
    <div className="command-note">
      <p>
        <Sentence text={reason} />
      </p>
      {safer && (
        <p>
          <strong>A safer way:</strong> <Sentence text={safer} />
        </p>
      )}
      <p className="muted small">Rule: {rule}</p>
    </div>
  );
}

import type { EventData } from "@shellyard/protocol";
import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useLab } from "../lab/lab.ts";
import { DecisionBadge, ExitBadge } from "../ui/badge.tsx";
import { IconButton } from "../ui/button.tsx";
import { shortPath } from "../ui/format.ts";
import { ScrollBox, ShellText } from "../ui/shell-text.tsx";
import { Approval } from "./approval.tsx";
import type { TutorCommand } from "./conversation.ts";
import { UndoButton } from "./undo-button.tsx";
import { hasFailed, WhyButton } from "./why-button.tsx";
import "./command-card.css";

/** Where a command stands among the others. */
export interface Standing {
  /** It waits for the student's answer. */
  waiting: boolean;
  /** Its change is the one that an undo would take back. */
  undoable: boolean;
  latest: boolean;
}

export function CommandCard(props: Standing & { command: TutorCommand }): ReactNode {
  const { openDialog } = useLab();
  const { command, decision, approval, result } = props.command;
  const refusal = decision?.decision === "refuse" ? decision : undefined;
  const cwd = decision?.cwd ?? result?.cwd;
  const askWhy = props.latest && result && hasFailed(result.exitCode);
  return (
    <article className="command-card" data-tone={decision?.decision} data-waiting={props.waiting}>
      <div className="command-head row small">
        {decision && <DecisionBadge decision={decision.decision} />}
        <span className="fill muted">
          {describe(props.command).join(" · ")}
          {cwd && result && ` in ${shortPath(cwd)}`}
        </span>
        {result && result.exitCode !== 0 && <ExitBadge exitCode={result.exitCode} />}
        {props.undoable && <UndoButton />}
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

const LAPSES = { expired: "Not answered in time", cancelled: "Stopped before your answer" };

function describe({ decision, answer, result, suggested, undone }: TutorCommand): string[] {
  if (decision?.decision === "refuse") return ["Not run"];
  if (suggested) return ["At your prompt: press Enter there to run it"];
  if (answer && !answer.approve)
    return [answer.lapsed ? LAPSES[answer.lapsed] : "Declined", "not run"];
  const words = answer ? ["Approved"] : [];
  if (undone) words.push("Undone");
  else if (result?.timedOut) words.push("Timed out");
  else if (result && !answer) words.push("Ran");
  return words;
}

function Refusal({ reason, safer, rule }: EventData<"policy.decision">): ReactNode {
  return (
    <div className="command-note">
      <p>{reason}</p>
      {safer && (
        <p>
          <strong>A safer way:</strong> {safer}
        </p>
      )}
      <p className="muted small">Rule: {rule}</p>
    </div>
  );
}

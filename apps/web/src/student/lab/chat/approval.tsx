import { type EventData, whyAskedAgain } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { sessionApi } from "../../../shared/api/client.ts";
import { ChangePreview } from "../../../shared/commands/preview.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Callout, ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { Sentence } from "../../../shared/ui/shell-text.tsx";
import { focusIsIdle, focusMessageBox } from "../session/focus.ts";
import { useLab } from "../session/lab-context.ts";

interface ApprovalProps {
  request: EventData<"approval.requested">;
  decision: EventData<"policy.decision"> | undefined;
}

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Asks whether a command may run. Enter, Escape and silence all mean no. */
export function Approval({ request, decision }: ApprovalProps): ReactNode {
  const param = { id: useLab().session.id, approvalId: request.approvalId };
  const answer = useMutation({
    mutationFn: (approve: boolean) =>
      sessionApi.approvals[":approvalId"].$post({ param, json: { approve } }),
  });
  const answered = answer.isPending || answer.isSuccess;
  const give = (approve: boolean): void => {
    if (!answered) answer.mutate(approve);
    focusMessageBox();
  };

  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === "Escape") give(false);
    // The student is typing their next message, whose first space would otherwise press a button.
    else if (/^\S$/u.test(key) && !ctrlKey && !metaKey) focusMessageBox();
  };

  const again = whyAskedAgain(request.preview);
  const decline = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focusIsIdle()) decline.current?.focus();
  }, []);

  return (
    <fieldset className="command-note" aria-label="Run this command?" onKeyDown={onKeyDown}>
      {again && (
        <Callout tone="ask">
          <Sentence text={again} />
        </Callout>
      )}
      <p>
        <strong>Run this?</strong> <Sentence text={decision?.reason ?? ""} />
      </p>
      <ChangePreview preview={request.preview} />
      {decision?.safer && (
        <p className="muted small">
          A safer way: <Sentence text={decision.safer} />
        </p>
      )}
      <ErrorMessage error={answer.error} />
      <div className="row">
        <span className="fill muted small">
          Expires at {clock.format(new Date(request.expiresAt))}
        </span>
        <Button ref={decline} busy={answered && !answer.variables} onClick={() => give(false)}>
          Decline
        </Button>
        <Button variant="primary" busy={answered && answer.variables} onClick={() => give(true)}>
          Approve
        </Button>
      </div>
    </fieldset>
  );
}

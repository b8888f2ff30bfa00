import { LIMITS, MODES, modesWithin } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { failedWith, sessionApi } from "../../../shared/api/client.ts";
import { ModelNotice } from "../../../shared/model/model-notice.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Choice } from "../../../shared/ui/choice.tsx";
import { Callout, ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { plural } from "../../../shared/ui/format.ts";
import { onEnter } from "../../../shared/ui/on-enter.ts";
import { pendingApproval } from "../session/conversation.ts";
import { focusMessageBox, MESSAGE_BOX_ID } from "../session/focus.ts";
import { useLab } from "../session/lab-context.ts";
import { useUnsent } from "./use-unsent.ts";

export function Composer(): ReactNode {
  const { session, conversation, tutor } = useLab();
  const [text, setText] = useUnsent(session.id);
  const approvalId = pendingApproval(conversation)?.data.approval?.approvalId;
  const [heldFor, holdFor] = useState<string>();
  const cancel = useMutation({
    mutationFn: () => sessionApi.cancel.$post({ param: { id: session.id } }),
  });
  const working = conversation.openTurns.length > 0;
  const excess = text.length - LIMITS.messageChars;
  const sendable = text.trim() !== "" && excess <= 0 && session.state !== "ended";

  const send = (): void => {
    if (!sendable) return;
    // A typed "yes" would be queued as a message behind the approval that it meant to answer.
    holdFor(approvalId);
    if (approvalId) return;
    setText("");
    // A message that did not get through goes back in the box, ahead of anything typed since.
    tutor.send.mutateAsync(text).catch(() => setText((now) => (now ? `${text}\n${now}` : text)));
    focusMessageBox();
  };
  const stop = (): void => {
    cancel.mutate();
    focusMessageBox();
  };

  const allowed = modesWithin(session.tutorMode);
  const modes = MODES.map((mode) =>
    allowed.includes(mode.value)
      ? mode
      : { ...mode, disabled: true, summary: "Your instructor has turned this off." },
  );
  const saidAlready = session.tutorPaused && failedWith(tutor.send.error, "conflict");

  return (
    <div className="composer">
      {session.tutorPaused && (
        <Callout tone="ask" role="status">
          Your instructor has paused the tutor. The terminal works as usual.
        </Callout>
      )}
      {!session.tutorPaused && session.messagesLeft !== 0 && <ModelNotice />}
      <ErrorMessage error={saidAlready ? null : tutor.send.error} />
      <ErrorMessage error={working ? cancel.error : null} />
      {approvalId && heldFor === approvalId && (
        <Callout tone="ask" role="alert">
          Not sent: a command is waiting for your answer. Choose <strong>Approve</strong> or{" "}
          <strong>Decline</strong> above first.
        </Callout>
      )}
      {excess > 0 && (
        <Callout tone="ask" role="alert">
          This message is {plural(excess, "character")} too long. Shorten it, or upload the text as
          a file.
        </Callout>
      )}
      <div className="composer-box">
        <textarea
          id={MESSAGE_BOX_ID}
          aria-label="Message the tutor"
          placeholder="Ask the tutor…"
          rows={2}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onEnter(send)}
        />
        <div className="row">
          <Choice
            label="Tutor mode"
            look="segments"
            options={modes}
            value={tutor.mode}
            onChange={tutor.setMode}
          />
          {working && (
            <Button small icon={Square} busy={cancel.isPending} onClick={stop}>
              Stop
            </Button>
          )}
          <IconButton
            label="Send"
            variant="primary"
            icon={ArrowUp}
            disabled={!sendable}
            onClick={send}
          />
        </div>
      </div>
      {session.messagesLeft !== null && (
        <p className="muted small">
          {plural(session.messagesLeft, "message")} to the model left today.
          {session.messagesLeft === 0 && " The built-in tutor still answers."}
        </p>
      )}
    </div>
  );
}

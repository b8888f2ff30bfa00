import { useMutation } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../../shared/ui/button.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { onEnter } from "../../shared/ui/on-enter.ts";
import "../../shared/ui/field.css";

interface MessageFormProps {
  label: string;
  rows: number;
  /** Resolves to the words that confirm it. */
  send(text: string): Promise<string>;
}

export function MessageForm({ label, rows, send }: MessageFormProps): ReactNode {
  const [text, setText] = useState("");
  const sending = useMutation({ mutationFn: send, onSuccess: () => setText("") });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text.trim() && !sending.isPending) sending.mutate(text);
  };
  return (
    <form className="message-form" onSubmit={submit}>
      <div className="row">
        <textarea
          className="input"
          aria-label={label}
          placeholder={label}
          data-default
          rows={rows}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onEnter(({ form }) => form?.requestSubmit())}
        />
        <Button variant="primary" type="submit" busy={sending.isPending}>
          Send
        </Button>
      </div>
      <p className="muted small" role="status">
        {sending.data && !text ? sending.data : "Enter sends. Shift+Enter starts a new line."}
      </p>
      <ErrorMessage error={sending.error} />
    </form>
  );
}

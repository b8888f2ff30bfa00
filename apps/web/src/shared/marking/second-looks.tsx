import { LIMITS, type SecondLook } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { ActionForm } from "../ui/action-form.tsx";
import { Field } from "../ui/field.tsx";
import { Time } from "../ui/time.tsx";
import { refreshMarking } from "./queries.ts";

export function SecondLooks({ asked }: { asked: SecondLook[] }): ReactNode {
  return asked.map(({ askedAt, reason, reply }) => (
    <div key={askedAt} className="second-look">
      <p className="small">
        <strong>Request</strong> <Time at={askedAt} />
      </p>
      <p className="said">{reason}</p>
      <p className="small">
        {reply === null ? <span className="muted">No answer yet</span> : <strong>Answer</strong>}
      </p>
      {reply !== null && <p className="said">{reply}</p>}
    </div>
  ));
}

interface SecondLookFormProps {
  label: string;
  submit: string;
  onSend(text: string): Promise<unknown>;
}

/** For the student's request, and for the answer to it. */
export function SecondLookForm({ label, submit, onSend }: SecondLookFormProps): ReactNode {
  return (
    <ActionForm submit={submit} onSubmit={(field) => onSend(field("text")).then(refreshMarking)}>
      <Field label={label}>
        {(control) => (
          <textarea {...control} name="text" rows={3} required maxLength={LIMITS.feedbackChars} />
        )}
      </Field>
    </ActionForm>
  );
}

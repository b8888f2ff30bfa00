import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, type SubmitEvent, useRef } from "react";
import { Button } from "./button.tsx";
import { ErrorMessage } from "./feedback.tsx";
import { Field } from "./field.tsx";
import "./action-form.css";

interface ActionFormProps {
  /** The words on the button. */
  submit: string;
  /** Gets a reader of the fields by name. What it throws is shown. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  /** Shown once it has worked. */
  done?: string;
  children?: ReactNode;
}

/** A form that does one thing, and keeps what was typed if that is refused. */
export function ActionForm({ submit, onSubmit, done, children }: ActionFormProps): ReactNode {
  const action = useMutation({
    // A password may be among the fields, and should not outlive the form.
    gcTime: 0,
    async mutationFn(form: HTMLFormElement) {
      const fields = new FormData(form);
      await onSubmit((name) => String(fields.get(name) ?? ""));
      form.reset();
    },
  });
  // `isPending` changes only with the next render, and a second submission can come before that.
  const isSending = useRef(false);
  const send = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    action.mutate(event.currentTarget, {
      onSettled: () => {
        isSending.current = false;
      },
    });
  };
  return (
    <form className="action-form stack" method="post" onSubmit={send}>
      {children}
      <ErrorMessage error={action.error} />
      <div className="row">
        <Button type="submit" variant="primary" busy={action.isPending}>
          {submit}
        </Button>
        {done && (
          <span className="muted" role="status">
            {action.isSuccess && done}
          </span>
        )}
      </div>
    </form>
  );
}

type TextFieldProps = ComponentProps<"input"> & { label: string; hint?: ReactNode; name: string };

/** A field of an `ActionForm`. It must be filled in, unless told otherwise. */
export function TextField({ label, hint, ...input }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input {...control} required autoComplete="off" {...input} />}
    </Field>
  );
}

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

interface RetentionFormProps {
  saved: number | null;
  onSaved(): Promise<unknown>;
}

export function RetentionForm({ saved, onSaved }: RetentionFormProps): ReactNode {
  const { id } = useCourse();
  const [typed, setTyped] = useState(String(saved ?? ""));
  const [asking, setAsking] = useState(false);
  const days = typed === "" ? null : Number(typed);
  const save = useMutation({
    async mutationFn() {
      await courseApi.retention.$put({ param: { id }, json: { days } });
      await onSaved();
      setAsking(false);
    },
  });
  const shorter = (days ?? Infinity) < (saved ?? Infinity);

  return (
    <form
      className="action-form stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (shorter) setAsking(true);
        else save.mutate();
      }}
    >
      <Field label="Days to keep activity" hint="Leave it empty for no limit.">
        {(control) => (
          <input
            {...control}
            type="number"
            min={1}
            max={36_500}
            placeholder="No limit"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      {!asking && <ErrorMessage error={save.error} />}
      <div className="row">
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save
        </Button>
        <span className="muted" role="status">
          {save.isSuccess && days === saved && "Saved"}
        </span>
      </div>
      {asking && (
        <ConfirmDialog
          title={`Delete activity after ${days} ${days === 1 ? "day" : "days"}?`}
          confirm="Save and delete"
          action={save}
          onConfirm={() => save.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>
            Whatever is older than that already is deleted within minutes. This cannot be undone.
          </p>
        </ConfirmDialog>
      )}
    </form>
  );
}

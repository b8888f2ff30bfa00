import type { UndoRequest } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { failedWith, sessionApi } from "../../../shared/api/client.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { focusMessageBox } from "../session/focus.ts";
import { useLab } from "../session/lab-context.ts";

const DIRECTIONS = {
  undo: { word: "Undo", icon: Undo2, opposite: "Redo", failure: "Nothing was undone" },
  redo: { word: "Redo", icon: Redo2, opposite: "Undo", failure: "Nothing was redone" },
};

export function UndoButton({ direction }: { direction: keyof typeof DIRECTIONS }): ReactNode {
  const { id } = useLab().session;
  const { word, icon, opposite, failure } = DIRECTIONS[direction];
  const [warning, setWarning] = useState<string>();
  const action = useMutation({
    mutationFn: (json: UndoRequest) => sessionApi[direction].$post({ param: { id }, json }),
    onError(error) {
      if (failedWith(error, "undo_conflict")) setWarning(error.message);
    },
    // This button is about to be removed, so the focus must move elsewhere.
    onSuccess: focusMessageBox,
  });
  const busy = action.isPending || action.isSuccess;
  const error = failedWith(action.error, "undo_conflict") ? null : action.error;
  const close = (): void => {
    setWarning(undefined);
    action.reset();
  };

  const choices = (
    <>
      <Button data-default onClick={close}>
        Cancel
      </Button>
      <Button busy={busy} onClick={() => action.mutate({ keepMine: true })}>
        {word} the rest
      </Button>
      <Button variant="danger" busy={busy} onClick={() => action.mutate({ force: true })}>
        {word} anyway
      </Button>
    </>
  );
  return (
    <>
      <Button small variant="quiet" icon={icon} busy={busy} onClick={() => action.mutate({})}>
        {word}
      </Button>
      {warning && (
        <Dialog title="Overwrite your own work?" actions={choices} onClose={close}>
          <p>{warning}</p>
          <p className="muted">
            “{word} the rest” leaves these as they are. After “{word} anyway”, {opposite} brings
            back all that was saved.
          </p>
          <ErrorMessage error={error} />
        </Dialog>
      )}
      {error && !warning && (
        <Dialog
          title={failedWith(error, "unavailable") ? "No answer came" : failure}
          onClose={close}
        >
          <ErrorMessage error={error} />
        </Dialog>
      )}
    </>
  );
}

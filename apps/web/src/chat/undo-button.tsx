import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { failedWith, sessionApi } from "../api/client.ts";
import { focusMessageBox } from "../lab/focus.ts";
import { useLab } from "../lab/lab.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmDialog, Dialog } from "../ui/dialog.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";

export function UndoButton(): ReactNode {
  const { id } = useLab().session;
  const [warning, setWarning] = useState<string>();
  const undo = useMutation({
    mutationFn: (force: boolean) => sessionApi.undo.$post({ param: { id }, json: { force } }),
    onError(error) {
      if (failedWith(error, "undo_conflict")) setWarning(error.message);
    },
    // This button is about to go.
    onSuccess: focusMessageBox,
  });
  const error = failedWith(undo.error, "undo_conflict") ? null : undo.error;
  const close = (): void => {
    setWarning(undefined);
    undo.reset();
  };

  return (
    <>
      <Button
        small
        variant="quiet"
        icon={Undo2}
        busy={undo.isPending || undo.isSuccess}
        onClick={() => undo.mutate(false)}
      >
        Undo
      </Button>
      {warning && (
        <ConfirmDialog
          title="Overwrite your later work?"
          confirm="Undo anyway"
          action={{ isPending: undo.isPending || undo.isSuccess, error }}
          onConfirm={() => undo.mutate(true)}
          onClose={close}
        >
          <p>{warning}</p>
        </ConfirmDialog>
      )}
      {error && !warning && (
        <Dialog title="Nothing was undone" onClose={close}>
          <ErrorMessage error={error} />
        </Dialog>
      )}
    </>
  );
}

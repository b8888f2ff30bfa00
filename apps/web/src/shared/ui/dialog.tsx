import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button, IconButton } from "./button.tsx";
import { ErrorMessage } from "./feedback.tsx";
import "./overlay.css";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons, of which one may carry `data-default` to take the focus. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-default]")?.focus();
    // Closing it before it leaves the page gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      // React passes on the Escape of a dialog that was opened from this one.
      onCancel={({ target }) => target === ref.current && onClose()}
    >
      <div className="row">
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
      {actions && <div className="row dialog-actions">{actions}</div>}
    </dialog>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, "actions"> {
  /** The words on the button that goes ahead. */
  confirm: string;
  /** A react-query mutation. */
  action: { isPending: boolean; error: Error | null };
  onConfirm(): void;
}

/** Asks before something is lost. The default answer is no. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { confirm, action, onConfirm, children, ...dialog } = props;
  const actions = (
    <>
      <Button data-default onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button variant="danger" busy={action.isPending} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      {children}
      <ErrorMessage error={action.error} />
    </Dialog>
  );
}

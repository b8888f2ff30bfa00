import type { PersonChange, PersonView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { NameField } from "../sign-in/fields.tsx";
import { ActionForm } from "../ui/action-form.tsx";
import { ConfirmDialog, Dialog } from "../ui/dialog.tsx";

interface PersonDialogProps {
  person: PersonView;
  onClose(): void;
}

export function RenameDialog({
  person,
  onRename,
  onClose,
}: PersonDialogProps & { onRename(names: PersonChange): Promise<void> }): ReactNode {
  const rename = (field: (name: string) => string): Promise<void> =>
    onRename({ name: field("name"), surname: field("surname").trim() || undefined });
  return (
    <Dialog title={`Correct the name of ${person.login}`} onClose={onClose}>
      <ActionForm submit="Save" onSubmit={rename}>
        <NameField label="Full name" autoComplete="off" defaultValue={person.name} data-default />
        <NameField
          label="Surname"
          name="surname"
          hint="Lists sort by this. If you leave it out, they sort by the name's last word."
          autoComplete="off"
          required={false}
          defaultValue={person.surname ?? ""}
        />
      </ActionForm>
    </Dialog>
  );
}

/** Asks staff to vouch for someone who typed in their own login with a join code. */
export function ConfirmPersonDialog({
  person,
  onConfirm,
  onClose,
}: PersonDialogProps & { onConfirm(): Promise<void> }): ReactNode {
  const confirm = useMutation({ mutationFn: onConfirm });
  const isSetAside = person.proof === "set-aside";
  const chosen = isSetAside ? person.login.slice(0, person.login.lastIndexOf("~")) : person.login;
  return (
    <ConfirmDialog
      title={`Is this really ${chosen}?`}
      confirm="Yes, I have checked"
      action={confirm}
      onConfirm={() => confirm.mutate()}
      onClose={onClose}
    >
      <p>
        This login and the name {person.name} came{" "}
        {person.fromLms ? "from a profile in the LMS" : "with a join code"}. Anyone could have typed
        them, so ask that person whether it was they.
      </p>
      <p className="muted">
        {isSetAside
          ? "This account keeps its work, and takes over the listed person's role, student number and comments."
          : "From then on, this account gets whatever rosters and staff give to that login."}
      </p>
    </ConfirmDialog>
  );
}

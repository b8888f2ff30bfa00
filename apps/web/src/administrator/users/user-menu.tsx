import type { LabRole, LabUser, PersonChange } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Link2, Pencil, ShieldOff, Trash2, UserCheck, UserCog } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { LinkDialog, linkKind } from "../../shared/people/link-dialog.tsx";
import { ConfirmPersonDialog, RenameDialog } from "../../shared/people/person-dialogs.tsx";
import { ActionForm } from "../../shared/ui/action-form.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { Menu, MenuItem } from "../../shared/ui/menu.tsx";
import { refreshMe } from "../../shared/viewer/me.ts";
import { LAB_ROLES } from "./lab-roles.ts";

const userApi = api.users[":id"];

export interface UserTask {
  kind: "link" | "confirm" | "rename" | "role" | "second-factor" | "delete";
  user: LabUser;
}

export const refreshUsers = (): Promise<void> => queries.invalidateQueries({ queryKey: ["users"] });

export function UserMenu({
  user,
  onTask,
}: {
  user: LabUser;
  onTask(task: UserTask): void;
}): ReactNode {
  const actions = [
    { kind: "link", icon: Link2, label: linkKind(user) },
    { kind: "confirm", icon: UserCheck, label: "Confirm who this is" },
    { kind: "rename", icon: Pencil, label: "Correct the name" },
    { kind: "role", icon: UserCog, label: "Change role" },
    { kind: "second-factor", icon: ShieldOff, label: "Turn off the second factor" },
    { kind: "delete", icon: Trash2, label: "Delete the account" },
  ] as const;
  return (
    <Menu label={`Actions for ${user.name}`} icon={Ellipsis}>
      {actions
        .filter(({ kind }) => kind !== "confirm" || user.proof !== "proven")
        .filter(({ kind }) => kind !== "second-factor" || user.hasSecondFactor)
        .map(({ kind, icon, label }) => (
          <MenuItem key={kind} icon={icon} onSelect={() => onTask({ kind, user })}>
            {label}
          </MenuItem>
        ))}
    </Menu>
  );
}

export function UserDialog({ kind, user, onClose }: UserTask & { onClose(): void }): ReactNode {
  const param = { id: user.id };
  const finish = async (request: Promise<unknown>): Promise<void> => {
    await request;
    // Administrators can change their own account here, so it is read again too.
    await Promise.all([refreshUsers(), refreshMe()]);
    onClose();
  };
  const change = (json: PersonChange & { role?: LabRole }) =>
    finish(userApi.$patch({ param, json }));
  const remove = useMutation({ mutationFn: () => finish(userApi.$delete({ param })) });
  const turnOff = useMutation({
    mutationFn: () => finish(userApi["second-factor"].$delete({ param })),
  });

  switch (kind) {
    case "link":
      return (
        <LinkDialog person={user} issue={() => userApi.link.$post({ param })} onClose={onClose} />
      );
    case "confirm": {
      const confirm = () => finish(userApi.confirmation.$post({ param }));
      return <ConfirmPersonDialog person={user} onConfirm={confirm} onClose={onClose} />;
    }
    case "rename":
      return <RenameDialog person={user} onRename={change} onClose={onClose} />;
    case "role":
      return <RoleDialog user={user} onChange={(role) => change({ role })} onClose={onClose} />;
    case "second-factor":
      return (
        <ConfirmDialog
          title={`Turn off the second factor of ${user.name}?`}
          confirm="Turn off"
          action={turnOff}
          onConfirm={() => turnOff.mutate()}
          onClose={onClose}
        >
          <p>
            The password alone will then log in as {user.login}. Be sure that the request comes from
            them.
          </p>
        </ConfirmDialog>
      );
    case "delete":
      return (
        <ConfirmDialog
          title={`Delete ${user.name}?`}
          confirm="Delete for good"
          action={remove}
          onConfirm={() => remove.mutate()}
          onClose={onClose}
        >
          <p>
            The account {user.login} is deleted, with its files, marks, commands, chat and
            recordings in every course. This cannot be undone.
          </p>
          <p className="muted">What they did as staff stays in the audit.</p>
        </ConfirmDialog>
      );
  }
}

interface RoleDialogProps {
  user: LabUser;
  onChange(role: LabRole): Promise<void>;
  onClose(): void;
}

function RoleDialog({ user, onChange, onClose }: RoleDialogProps): ReactNode {
  const [role, setRole] = useState(user.role);
  const isPromotion = role === "administrator" && user.role !== role;
  return (
    <Dialog title={user.name} onClose={onClose}>
      <ActionForm
        submit={isPromotion ? "Make an administrator" : "Change role"}
        onSubmit={() => onChange(role)}
      >
        <Choice<LabRole>
          label="Role"
          look="cards"
          options={LAB_ROLES}
          value={role}
          onChange={setRole}
        />
        {isPromotion && (
          <Callout tone="ask">
            {user.login} will be able to read every course, set anyone's password and delete any
            account, including yours.
          </Callout>
        )}
      </ActionForm>
    </Dialog>
  );
}

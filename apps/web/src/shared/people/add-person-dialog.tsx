import { type ReactNode, useState } from "react";
import { LoginField, NameField } from "../sign-in/fields.tsx";
import { ActionForm } from "../ui/action-form.tsx";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";

export interface RoleOption<Role> {
  value: Role;
  label: string;
  summary: string;
}

interface AddPersonDialogProps<Role> {
  /** The first is chosen at the start. */
  roles: readonly [RoleOption<Role>, ...RoleOption<Role>[]];
  onAdd(person: { login: string; name?: string; role: Role }): Promise<void>;
  onClose(): void;
}

export function AddPersonDialog<Role extends string>(props: AddPersonDialogProps<Role>): ReactNode {
  const [role, setRole] = useState(props.roles[0].value);
  const add = (field: (name: string) => string): Promise<void> =>
    props.onAdd({ login: field("login"), name: field("name").trim() || undefined, role });
  return (
    <Dialog title="Add a person" onClose={props.onClose}>
      <ActionForm submit="Add" onSubmit={add}>
        <LoginField hint="An e-mail address or a user name." autoComplete="off" data-default />
        <NameField
          label="Name"
          hint="If you leave it out, they are asked."
          autoComplete="off"
          required={false}
        />
        <Choice<Role>
          label="Role"
          look="cards"
          options={props.roles}
          value={role}
          onChange={setRole}
        />
      </ActionForm>
    </Dialog>
  );
}

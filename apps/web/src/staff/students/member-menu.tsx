import type { CourseRole, MemberView, PersonChange } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Group, Link2, Pencil, UserCheck, UserCog, UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { LinkDialog, linkKind } from "../../shared/people/link-dialog.tsx";
import { ConfirmPersonDialog, RenameDialog } from "../../shared/people/person-dialogs.tsx";
import { ROLES } from "../../shared/people/roles.ts";
import { useSections } from "../../shared/sections/queries.ts";
import { ActionForm } from "../../shared/ui/action-form.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { Menu, MenuItem } from "../../shared/ui/menu.tsx";
import { refreshMe } from "../../shared/viewer/me.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { PersonSectionsDialog } from "../sections/move-dialogs.tsx";
import { refreshMembers } from "./members.ts";

const memberApi = courseApi.members[":userId"];

export interface MemberTask {
  kind: "link" | "confirm" | "rename" | "role" | "sections" | "remove";
  member: MemberView;
}

export function MemberMenu({
  member,
  onTask,
}: {
  member: MemberView;
  onTask(task: MemberTask): void;
}): ReactNode {
  const { data: sections = [] } = useSections();
  return (
    <Menu label={`Actions for ${member.name}`} icon={Ellipsis}>
      <MenuItem icon={Link2} onSelect={() => onTask({ kind: "link", member })}>
        {linkKind(member)}
      </MenuItem>
      {member.proof !== "proven" && (
        <MenuItem icon={UserCheck} onSelect={() => onTask({ kind: "confirm", member })}>
          Confirm who this is
        </MenuItem>
      )}
      <MenuItem icon={Pencil} onSelect={() => onTask({ kind: "rename", member })}>
        Correct the name
      </MenuItem>
      <MenuItem icon={UserCog} onSelect={() => onTask({ kind: "role", member })}>
        Change role
      </MenuItem>
      {sections.length > 0 && (
        <MenuItem icon={Group} onSelect={() => onTask({ kind: "sections", member })}>
          Change sections
        </MenuItem>
      )}
      <MenuItem icon={UserMinus} onSelect={() => onTask({ kind: "remove", member })}>
        Remove from the course
      </MenuItem>
    </Menu>
  );
}

export function MemberDialog({
  kind,
  member,
  onClose,
}: MemberTask & { onClose(): void }): ReactNode {
  const param = { id: useCourse().id, userId: member.id };
  const [role, setRole] = useState<CourseRole>(member.role);
  const finish = async (change: Promise<unknown>): Promise<void> => {
    await change;
    // Staff can change their own membership here, so their account is read again too.
    await Promise.all([refreshMembers(param.id), refreshMe()]);
    onClose();
  };
  const remove = useMutation({ mutationFn: () => finish(memberApi.$delete({ param })) });

  if (kind === "link") {
    return (
      <LinkDialog person={member} issue={() => memberApi.link.$post({ param })} onClose={onClose} />
    );
  }
  if (kind === "confirm") {
    const confirm = () => finish(memberApi.confirmation.$post({ param }));
    return <ConfirmPersonDialog person={member} onConfirm={confirm} onClose={onClose} />;
  }
  if (kind === "rename") {
    const rename = (json: PersonChange) => finish(memberApi.$patch({ param, json }));
    return <RenameDialog person={member} onRename={rename} onClose={onClose} />;
  }
  if (kind === "sections") return <PersonSectionsDialog member={member} onClose={onClose} />;
  if (kind === "role") {
    return (
      <Dialog title={member.name} onClose={onClose}>
        <ActionForm
          submit="Change role"
          onSubmit={() => finish(memberApi.$patch({ param, json: { role } }))}
        >
          <Choice<CourseRole>
            label="Role"
            look="cards"
            options={ROLES}
            value={role}
            onChange={setRole}
          />
        </ActionForm>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={`Remove ${member.name}?`}
      confirm="Remove"
      action={remove}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>
        They lose the course at once, and their sandboxes end. Their files, marks and student number
        are kept, and come back if you add them again.
      </p>
      <p className="muted">If they know the join code, replace it too.</p>
    </ConfirmDialog>
  );
}

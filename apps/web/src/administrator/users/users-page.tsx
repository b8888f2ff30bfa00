import type { LabRole, LabUser } from "@shellyard/protocol";
import { UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, read } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { AccountBadge } from "../../shared/people/account-badge.tsx";
import { AddPersonDialog } from "../../shared/people/add-person-dialog.tsx";
import { PersonOrderChoice, usePersonOrder } from "../../shared/people/person-order.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/feedback.tsx";
import { SearchBox } from "../../shared/ui/field.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { type Column, PagedTable } from "../../shared/ui/table.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { LAB_ROLES, labRoleLabel } from "./lab-roles.ts";
import { SecondFactorRule } from "./second-factor-rule.tsx";
import { refreshUsers, UserDialog, UserMenu, type UserTask } from "./user-menu.tsx";

export default function UsersPage(): ReactNode {
  const [q, search] = useUrlFilter("q");
  const [sort] = usePersonOrder();
  const [task, setTask] = useState<UserTask | "add">();
  const close = (): void => setTask(undefined);
  const users = usePages(["users", q, sort], (cursor) =>
    api.users.$get({ query: { q, sort, cursor } }),
  );
  const add = async (json: { login: string; name?: string; role: LabRole }): Promise<void> => {
    setTask({ kind: "link", user: await read(api.users.$post({ json })) });
    await refreshUsers();
  };

  const columns: Column<LabUser>[] = [
    { header: "Name", cell: ({ name }) => name },
    { header: "Login", cell: ({ login }) => <code>{login}</code> },
    { header: "Account", fit: true, cell: (user) => <AccountBadge person={user} /> },
    { header: "Role in the lab", fit: true, cell: ({ role }) => labRoleLabel(role) },
    { header: "Second factor", fit: true, cell: (user) => (user.hasSecondFactor ? "On" : "Off") },
    { header: "Actions", fit: true, cell: (user) => <UserMenu user={user} onTask={setTask} /> },
  ];
  return (
    <Page
      title="Users"
      summary="Everyone in the lab. Students and teaching assistants are added in their course."
      actions={
        <Button variant="primary" icon={UserPlus} onClick={() => setTask("add")}>
          Add a person
        </Button>
      }
    >
      <Filters>
        <SearchBox label="Search users" value={q} onSearch={search} />
        <PersonOrderChoice />
        <SecondFactorRule />
      </Filters>
      <PagedTable
        label="Users"
        query={users}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={Users} title="Nobody matches" />}
      />
      {task === "add" && <AddPersonDialog roles={LAB_ROLES} onAdd={add} onClose={close} />}
      {typeof task === "object" && <UserDialog {...task} onClose={close} />}
    </Page>
  );
}

import type { LabRole, LabUser } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { ChevronsUpDown, Link2, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { refreshMe } from "../account/account.ts";
import { AddPersonDialog } from "../account/add-person-dialog.tsx";
import { ClaimBadge } from "../account/claim-badge.tsx";
import { LinkDialog, linkKind } from "../account/link-dialog.tsx";
import { api, read } from "../api/client.ts";
import { queries, usePages } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState, ErrorMessage } from "../ui/feedback.tsx";
import { SearchBox } from "../ui/field.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { Filters, Page } from "../ui/page.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { useUrlFilter } from "../ui/url-filter.ts";

const ROLES = [
  { value: "instructor", label: "Instructor", summary: "Creates courses." },
  { value: "administrator", label: "Administrator", summary: "Runs the lab, and every course." },
  { value: "member", label: "Member", summary: "Has the roles that courses give." },
] as const;

const labelOf = (role: LabRole): string => ROLES.find(({ value }) => value === role)?.label ?? role;

const userApi = api.users[":id"];
const refresh = (): Promise<void> => queries.invalidateQueries({ queryKey: ["users"] });

export default function UsersPage(): ReactNode {
  const [q, search] = useUrlFilter("q");
  const [adding, setAdding] = useState(false);
  const [linked, setLinked] = useState<LabUser>();
  const users = usePages(["users", q], (cursor) => api.users.$get({ query: { q, cursor } }));
  const setRole = useMutation({
    async mutationFn({ id, role }: LabUser) {
      await userApi.$patch({ param: { id }, json: { role } });
      await Promise.all([refresh(), refreshMe()]);
    },
  });
  const add = async (json: { login: string; name?: string; role: LabRole }): Promise<void> => {
    setLinked(await read(api.users.$post({ json })));
    setAdding(false);
    await refresh();
  };

  const columns: Column<LabUser>[] = [
    { header: "Name", cell: ({ name }) => name },
    { header: "Login", cell: ({ login }) => <code>{login}</code> },
    { header: "Account", fit: true, cell: ({ claimed }) => <ClaimBadge claimed={claimed} /> },
    {
      header: "Role in the lab",
      fit: true,
      cell: (user) => (
        <Menu
          label={`Role of ${user.name}: ${labelOf(user.role)}`}
          icon={ChevronsUpDown}
          text={labelOf(user.role)}
        >
          {ROLES.map(({ value, label }) => (
            <MenuItem key={value} onSelect={() => setRole.mutate({ ...user, role: value })}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      ),
    },
    {
      header: "Link",
      fit: true,
      cell: (user) => (
        <Button small icon={Link2} onClick={() => setLinked(user)}>
          {linkKind(user)}
        </Button>
      ),
    },
  ];
  return (
    <Page
      title="Users"
      summary="Everyone in the lab. Students and teaching assistants are added in their course."
      actions={
        <Button variant="primary" icon={UserPlus} onClick={() => setAdding(true)}>
          Add a person
        </Button>
      }
    >
      <Filters>
        <SearchBox label="Search users" value={q} onSearch={search} />
      </Filters>
      <ErrorMessage error={setRole.error} />
      <PagedTable
        label="Users"
        query={users}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={Users} title="Nobody matches" />}
      />
      {adding && <AddPersonDialog roles={ROLES} onAdd={add} onClose={() => setAdding(false)} />}
      {linked && (
        <LinkDialog
          person={linked}
          issue={() => userApi.link.$post({ param: { id: linked.id } })}
          onClose={() => setLinked(undefined)}
        />
      )}
    </Page>
  );
}

import { type EnvironmentView, plural } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Check, Gauge, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseApi } from "../../shared/api/client.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse, useViewer } from "../../shared/viewer/viewer.ts";
import { StateBadge } from "./build-state.tsx";
import { CeilingDialog, NewDialog } from "./dialogs.tsx";
import { environmentHref, refreshEnvironments, useEnvironments } from "./queries.ts";
import { contentsOf } from "./wording.ts";

export default function EnvironmentsPage(): ReactNode {
  const { id, role } = useCourse();
  const { isAdmin } = useViewer().me.user;
  const environments = useEnvironments();
  const [dialog, open] = useState<"new" | "ceiling">();
  const close = (): void => open(undefined);
  const choose = useMutation({
    mutationFn: (name: string) => courseApi.environment.$put({ param: { id }, json: { name } }),
    onSuccess: refreshEnvironments,
  });
  const mayEdit = role === "instructor";
  const forPractice = environments.data?.find(({ practice }) => practice)?.name ?? "base";

  const practiceCell = ({ name }: EnvironmentView): ReactNode =>
    name === forPractice ? (
      <Badge tone="accent" icon={Check}>
        In use
      </Badge>
    ) : (
      mayEdit && (
        <Button small aria-label={`Use ${name}`} onClick={() => choose.mutate(name)}>
          Use
        </Button>
      )
    );
  const columns: Column<EnvironmentView>[] = [
    {
      header: "Name",
      fit: true,
      cell: ({ name }) => <Link href={environmentHref(id, name)}>{name}</Link>,
    },
    { header: "Software", cell: (row) => <span className="muted">{contentsOf(row)}</span> },
    {
      header: "Other hosts",
      cell: ({ definition }) => definition.hosts.map(({ name }) => name).join(", "),
    },
    { header: "Memory", fit: true, cell: ({ definition }) => `${definition.memoryMiB} MiB` },
    {
      header: "Named by",
      fit: true,
      cell: ({ exercises }) => exercises.length > 0 && plural(exercises.length, "exercise"),
    },
    { header: "State", fit: true, cell: (row) => <StateBadge {...row} /> },
    { header: "Free practice", fit: true, cell: practiceCell },
  ];
  const actions = mayEdit && (
    <>
      {isAdmin && (
        <Button icon={Gauge} onClick={() => open("ceiling")}>
          Ceiling…
        </Button>
      )}
      <Button variant="primary" icon={Plus} onClick={() => open("new")}>
        New…
      </Button>
    </>
  );
  return (
    <Page
      title="Environments"
      summary="The machines that students get. A choice for free practice holds from each student's next sandbox."
      actions={actions}
    >
      <ErrorMessage error={choose.error} />
      <Loaded query={environments}>
        {(rows) => (
          <>
            <Table
              label="Environments"
              columns={columns}
              rows={rows}
              rowKey={({ name }) => name}
              empty={null}
            />
            {dialog === "new" && <NewDialog others={rows} onClose={close} />}
          </>
        )}
      </Loaded>
      {dialog === "ceiling" && <CeilingDialog onClose={close} />}
    </Page>
  );
}

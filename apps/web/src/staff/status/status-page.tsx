import { type LabStatus, WARM_UP_MINUTES } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, read } from "../../shared/api/client.ts";
import { ModelState } from "../../shared/model/model-notice.tsx";
import { Badge } from "../../shared/ui/badge.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { describeLandlock, describeService } from "./findings.ts";

const COLUMNS: Column<LabStatus["workers"][number]>[] = [
  { header: "Worker", cell: ({ name }) => <code>{name}</code> },
  { header: "Sessions", fit: true, cell: (worker) => `${worker.sessions} of ${worker.capacity}` },
  { header: "Warm", fit: true, cell: ({ warm }) => warm },
  {
    header: "State",
    fit: true,
    cell: ({ draining }) =>
      draining ? <Badge tone="ask">Draining</Badge> : <Badge tone="run">Up</Badge>,
  },
  {
    header: "Landlock",
    fit: true,
    cell({ landlock }) {
      if (landlock === null) return <Badge>Not known yet</Badge>;
      return landlock ? <Badge tone="run">Holds</Badge> : <Badge tone="refuse">Missing</Badge>;
    },
  },
];

export default function StatusPage(): ReactNode {
  const status = useQuery({
    queryKey: ["status"],
    queryFn: () => read(api.status.$get()),
    refetchInterval: 5_000,
  });
  return (
    <Page
      narrow
      title="Status"
      summary="Whether the lab can take students, and what protects them."
    >
      <Loaded query={status}>
        {(now) => (status.error ? <ErrorMessage error={status.error} /> : <Report status={now} />)}
      </Loaded>
    </Page>
  );
}

function Report({ status }: { status: LabStatus }): ReactNode {
  const service = describeService(status);
  const landlock = describeLandlock(status);
  return (
    <>
      <Section title="Sandboxes">
        <Callout tone={service.tone}>{service.text}</Callout>
      </Section>
      <Section title="Model">
        <ModelState />
        <p>
          <Link href="/model">Check or change the model</Link>
        </p>
      </Section>
      <Section
        title="Kernel enforcement"
        summary="With Landlock, a command that runs unasked can write only where the policy said that it would."
      >
        <Callout tone={landlock.tone}>{landlock.text}</Callout>
      </Section>
      <Section
        title="Workers"
        summary={`Each runs the sandboxes of one Docker host. Warm ones wait for a student, and more are started ${WARM_UP_MINUTES} minutes before an assignment opens.`}
      >
        <Table
          label="Workers"
          columns={COLUMNS}
          rows={status.workers}
          rowKey={({ name }) => name}
          empty={<EmptyState icon={Server} title="No worker is running" />}
        />
      </Section>
    </>
  );
}

import type { MachineEvidence, SystemChange } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { read } from "../api/client.ts";
import { Loaded } from "../ui/feedback.tsx";
import { revealInvisible } from "../ui/format.ts";
import { type Column, Table } from "../ui/table.tsx";
import type { AttemptParam } from "./href.ts";
import { attemptApi } from "./queries.ts";

const ROWS_SHOWN = 500;
const BODY_CHARS = 300;

const mono = (text: string): ReactNode => <span className="mono">{revealInvisible(text)}</span>;

const PROCESSES: Column<MachineEvidence["processes"][number]>[] = [
  { header: "User", fit: true, cell: ({ user }) => user },
  { header: "State", fit: true, cell: ({ state }) => state },
  { header: "Command line", cell: ({ commandLine }) => mono(commandLine) },
  { header: "Runs", cell: ({ runs }) => (runs ? mono(runs.script || runs.program) : "Not known") },
];
const PORTS: Column<NonNullable<MachineEvidence["ports"]>[number]>[] = [
  { header: "Port", fit: true, cell: ({ port }) => port },
  { header: "Listens on", cell: ({ address }) => mono(address) },
];
const PAGES: Column<NonNullable<MachineEvidence["pages"]>[number]>[] = [
  { header: "Request", fit: true, cell: ({ port, path }) => mono(`:${port}${path}`) },
  { header: "Status", fit: true, cell: ({ status }) => status ?? "No answer" },
  { header: "Start of the page", cell: ({ body }) => mono(body.slice(0, BODY_CHARS).trim()) },
];

/** For staff: what the checks saw on each machine, beyond the workspace. */
export function AttemptMachines({ param }: { param: AttemptParam }): ReactNode {
  const query = useQuery({
    queryKey: ["attempt-machines", param],
    queryFn: () => read(attemptApi.machines.$get({ param })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const hasEvidence = ({ changes, processes }: MachineEvidence): boolean =>
    changes.length > 0 || processes.some(({ isShell }) => !isShell);
  return (
    <Loaded query={query}>
      {({ items }) =>
        items.filter(hasEvidence).map((it) => <Machine key={it.host} param={param} machine={it} />)
      }
    </Loaded>
  );
}

function Machine({ param, machine }: { param: AttemptParam; machine: MachineEvidence }): ReactNode {
  const { host, changes, processes, ports = [], pages = [] } = machine;
  const files = `/api/v1/courses/${param.id}/assignments/${param.assignmentId}/attempts/${param.attemptId}/machines/${host}/files`;
  const columns: Column<SystemChange>[] = [
    {
      header: "System file",
      cell: ({ path, kind }) =>
        kind === "file" ? (
          <a href={files + path.split("/").map(encodeURIComponent).join("/")} download>
            {mono(path)}
          </a>
        ) : (
          mono(kind === "directory" ? `${path}/` : path)
        ),
    },
    { header: "Was", fit: true, cell: ({ change }) => change },
    { header: "Owner", fit: true, cell: ({ owner }) => owner && mono(owner.join(":")) },
    { header: "Mode", fit: true, cell: ({ mode }) => mode !== undefined && mono(mode.toString(8)) },
  ];
  return (
    <section className="stack" aria-label={`On ${host}`}>
      <h2>On {host}</h2>
      <p className="muted">
        As it was at the check. System files are compared with the image, so the set-up's are among
        them.
      </p>
      <Rows label={`Processes on ${host}`} columns={PROCESSES} rows={processes} />
      <Rows label={`Ports on ${host}`} columns={PORTS} rows={ports} />
      <Rows label={`Pages on ${host}`} columns={PAGES} rows={pages} />
      <Rows label={`System files on ${host}`} columns={columns} rows={changes} />
    </section>
  );
}

function Rows<Row>(props: {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}): ReactNode {
  const rows = props.rows.slice(0, ROWS_SHOWN);
  const more = props.rows.length - rows.length;
  if (rows.length === 0) return null;
  return (
    <>
      <Table {...props} rows={rows} rowKey={(row) => rows.indexOf(row)} empty={null} />
      {more > 0 && <p className="muted">And {more} more, which the API lists.</p>}
    </>
  );
}

import type { Actor, HistoryItem, Page } from "@shellyard/protocol";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/queries.ts";
import { Badge, ExitBadge } from "../ui/badge.tsx";
import { Choice } from "../ui/choice.tsx";
import { EmptyState } from "../ui/feedback.tsx";
import { SearchBox } from "../ui/field.tsx";
import { shortPath } from "../ui/format.ts";
import { Filters } from "../ui/page.tsx";
import { ScrollBox, ShellText } from "../ui/shell-text.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlChoice, useUrlFilter } from "../ui/url-filter.ts";
import "./history.css";

interface HistoryTableProps {
  /** Tells one history from another in the cache. */
  scope: string[];
  load(query: {
    q: string;
    actor?: Actor;
    cursor?: string;
  }): Promise<{ json(): Promise<Page<HistoryItem>> }>;
  /** For a history of many students. */
  studentColumn?: Column<HistoryItem>;
  /** Further filters. */
  children?: ReactNode;
}

const ACTORS = [
  { value: "", label: "All" },
  { value: "student", label: "Typed" },
  { value: "tutor", label: "Tutor" },
] as const;

const TIME: Column<HistoryItem> = { header: "Time", fit: true, cell: ({ at }) => <Time at={at} /> };
const COLUMNS: Column<HistoryItem>[] = [
  {
    header: "By",
    fit: true,
    cell: ({ actor }) =>
      actor === "tutor" ? <Badge tone="accent">Tutor</Badge> : <Badge>Typed</Badge>,
  },
  { header: "Command", cell: (item) => <Command {...item} /> },
  { header: "Exercise", fit: true, cell: (item) => <Exercise {...item} /> },
  {
    header: "Folder",
    fit: true,
    cell: ({ cwd }) => (
      <code className="history-folder muted" title={cwd}>
        {shortPath(cwd)}
      </code>
    ),
  },
  {
    header: "Result",
    fit: true,
    cell: ({ exitCode, cutShort }) => <ExitBadge exitCode={exitCode} cutShort={cutShort} />,
  },
];

export function HistoryTable({
  scope,
  load,
  studentColumn,
  children,
}: HistoryTableProps): ReactNode {
  const [q, search] = useUrlFilter("q");
  const [actor, setActor] = useUrlChoice("actor", ACTORS);
  const history = usePages(["history", ...scope, q, actor], (cursor) =>
    load({ q, actor: actor || undefined, cursor }),
  );
  const empty =
    q || actor ? (
      <EmptyState icon={History} title="No commands match">
        Try other words, or fewer filters.
      </EmptyState>
    ) : (
      <EmptyState icon={History} title="No commands yet">
        Each command that is run in the lab is listed here.
      </EmptyState>
    );
  const columns = studentColumn ? [TIME, studentColumn, ...COLUMNS] : [TIME, ...COLUMNS];
  return (
    <>
      <Filters>
        <SearchBox label="Search commands" value={q} onSearch={search} />
        <Choice label="Run by" look="segments" options={ACTORS} value={actor} onChange={setActor} />
        {children}
      </Filters>
      <PagedTable
        label="Commands"
        query={history}
        columns={columns}
        rowKey={({ id }) => id}
        empty={empty}
      />
    </>
  );
}

function Exercise({ exercise }: HistoryItem): ReactNode {
  if (!exercise) return <span className="muted">Free practice</span>;
  return (
    <span className="history-exercise" title={exercise.title}>
      {exercise.title}
    </span>
  );
}

function Command({ command, output }: HistoryItem): ReactNode {
  if (!output.trim()) {
    return (
      <div className="history-command">
        <ShellText text={command} />
      </div>
    );
  }
  return (
    <details className="history-command">
      <summary title="Show its output">
        <ShellText text={command} />
      </summary>
      <ScrollBox>{output.trimEnd()}</ScrollBox>
    </details>
  );
}

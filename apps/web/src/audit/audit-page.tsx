import type { AuditItem } from "@shellyard/protocol";
import { RefreshCw, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { courseApi } from "../api/client.ts";
import { usePages } from "../api/queries.ts";
import { useCourse } from "../app/viewer.ts";
import { StudentFilter, StudentLink } from "../students/student-filter.tsx";
import { Badge, DecisionBadge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { EmptyState } from "../ui/feedback.tsx";
import { SearchBox } from "../ui/field.tsx";
import { Filters, Page } from "../ui/page.tsx";
import { Sentence, ShellText } from "../ui/shell-text.tsx";
import { type Column, PagedTable } from "../ui/table.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlChoice, useUrlFilter } from "../ui/url-filter.ts";
import { describeOutcome } from "./outcome.ts";

const DECISIONS = [
  { value: "", label: "All" },
  { value: "run", label: "Run" },
  { value: "ask", label: "Ask" },
  { value: "refuse", label: "Refuse" },
] as const;

const KINDS = [
  { value: "decision", label: "Decisions" },
  { value: "guardrails", label: "Guardrail changes" },
  { value: "staff", label: "Staff actions" },
  { value: "all", label: "Every row" },
] as const;

const COLUMNS: Column<AuditItem>[] = [
  { header: "Time", fit: true, cell: ({ at }) => <Time at={at} /> },
  {
    header: "Who",
    fit: true,
    cell: ({ student, studentName, actor }) =>
      student ? <StudentLink login={student} name={studentName} /> : actor,
  },
  {
    header: "Decision",
    fit: true,
    cell: ({ decision, kind }) =>
      decision ? <DecisionBadge decision={decision} /> : <Badge>{kind}</Badge>,
  },
  {
    header: "Command and reason",
    cell: ({ command, reason }) => (
      <>
        {command !== null && <ShellText text={command} />}
        {reason && (
          <p className={command === null ? undefined : "muted small"}>
            <Sentence text={reason} />
          </p>
        )}
      </>
    ),
  },
  { header: "Rule", fit: true, cell: ({ rule }) => <code className="muted">{rule}</code> },
  { header: "Outcome", fit: true, cell: describeOutcome },
];

export default function AuditPage(): ReactNode {
  const { id } = useCourse();
  const [q, search] = useUrlFilter("q");
  const [student] = useUrlFilter("student");
  const [decision, setDecision] = useUrlChoice("decision", DECISIONS);
  const [kind, setKind] = useUrlChoice("kind", KINDS);
  const decided = kind === "decision";
  const filter = { q, student, kind, decision: (decided && decision) || undefined };
  const audit = usePages(["audit", id, filter], (cursor) =>
    courseApi.audit.$get({ param: { id }, query: { ...filter, cursor } }),
  );

  const refresh = (
    <Button icon={RefreshCw} busy={audit.isRefetching} onClick={() => audit.refetch()}>
      Refresh
    </Button>
  );
  const empty =
    q || student || decision || !decided ? (
      <EmptyState icon={ScrollText} title="Nothing matches">
        Try other words, or fewer filters.
      </EmptyState>
    ) : (
      <EmptyState icon={ScrollText} title="No decisions yet">
        Each command that the tutor proposes is recorded here before it can run.
      </EmptyState>
    );
  return (
    <Page
      title="Audit"
      summary="What the tutor proposed, what the policy decided, and what came of it."
      actions={refresh}
    >
      <Filters>
        <SearchBox label="Search the audit" value={q} onSearch={search} />
        <select
          className="input"
          aria-label="Kind of row"
          value={kind}
          onChange={(event) => setKind(event.target.value as typeof kind)}
        >
          {KINDS.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <StudentFilter />
        {decided && (
          <Choice
            label="Decision"
            look="segments"
            options={DECISIONS}
            value={decision}
            onChange={setDecision}
          />
        )}
      </Filters>
      <PagedTable
        label="Audit"
        query={audit}
        columns={COLUMNS}
        rowKey={({ seq }) => seq}
        empty={empty}
      />
    </Page>
  );
}

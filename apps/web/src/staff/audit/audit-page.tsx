import type { AuditFilter, AuditItem } from "@shellyard/protocol";
import { Download, RefreshCw, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Badge, DecisionBadge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState, ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { Sentence, ShellText } from "../../shared/ui/shell-text.tsx";
import { type Column, PagedTable } from "../../shared/ui/table.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { StudentLink } from "../students/student-filter.tsx";
import { AuditFilters, isNarrowed, useAuditFilter } from "./filters.tsx";
import { describeOutcome } from "./outcome.ts";
import { ReviewAll, ReviewBox, useReview } from "./review.tsx";
import { VerifyButton } from "./verify-button.tsx";
import "./audit.css";

const COLUMNS: Column<AuditItem>[] = [
  { header: "Time", fit: true, cell: ({ at }) => <Time at={at} /> },
  { header: "Who", fit: true, cell: (row) => <PersonCell {...row} /> },
  {
    header: "Decision",
    fit: true,
    cell: ({ decision, kind }) =>
      decision ? <DecisionBadge decision={decision} /> : <Badge>{kind}</Badge>,
  },
  { header: "Command and reason", cell: (row) => <CommandCell {...row} /> },
  { header: "Rule", fit: true, cell: (row) => <Rule {...row} /> },
  { header: "Outcome", fit: true, cell: describeOutcome },
];

export default function AuditPage(): ReactNode {
  const { id } = useCourse();
  const filter = { ...useAuditFilter(), ...useSectionFilter() };
  const review = useReview();
  const audit = usePages(["audit", id, filter], (cursor) =>
    courseApi.audit.$get({ param: { id }, query: { ...filter, cursor } }),
  );
  const reviewed: Column<AuditItem> = {
    header: "Reviewed",
    fit: true,
    cell: (row) => <ReviewBox row={row} review={review} />,
  };

  const actions = (
    <>
      <ExportLink filter={filter} format="csv">
        CSV
      </ExportLink>
      <ExportLink filter={filter} format="jsonl">
        JSON Lines
      </ExportLink>
      <VerifyButton />
      <Button icon={RefreshCw} busy={audit.isRefetching} onClick={() => audit.refetch()}>
        Refresh
      </Button>
    </>
  );
  const empty = isNarrowed(filter) ? (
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
      actions={actions}
    >
      <AuditFilters />
      <ErrorMessage error={review.error} />
      <PagedTable
        label="Audit"
        query={audit}
        columns={[...COLUMNS, reviewed]}
        rowKey={({ seq }) => seq}
        empty={empty}
      />
      <div className="row audit-actions">
        <ReviewAll rows={audit.data?.pages.flatMap(({ items }) => items) ?? []} review={review} />
      </div>
    </Page>
  );
}

function PersonCell({ student, studentName, actor }: AuditItem): ReactNode {
  if (!student) return actor;
  return (
    <>
      <StudentLink login={student} name={studentName} />
      {actor && actor !== student && <p className="muted small">by {actor}</p>}
    </>
  );
}

function CommandCell({ blank, command, reason }: AuditItem): ReactNode {
  if (blank) return <span className="muted">Its content has been erased.</span>;
  return (
    <>
      {command !== null && <ShellText text={command} />}
      {reason && (
        <p className={command === null ? undefined : "muted small"}>
          <Sentence text={reason} />
        </p>
      )}
    </>
  );
}

function Rule({ rule, policyVersion }: AuditItem): ReactNode {
  const [, setRule] = useUrlFilter("rule");
  if (!rule) return null;
  return (
    <>
      <button
        type="button"
        className="audit-rule"
        title="Show only this rule"
        onClick={() => setRule(rule)}
      >
        <code>{rule}</code>
      </button>
      {policyVersion && <p className="muted small">policy {policyVersion}</p>}
    </>
  );
}

function ExportLink(props: {
  filter: AuditFilter;
  format: "csv" | "jsonl";
  children: string;
}): ReactNode {
  const query = { ...props.filter, format: props.format };
  const href = `/api/v1${courseApi.audit.export.$path({ param: { id: useCourse().id }, query })}`;
  return (
    <a className="button" href={href} download title="Download every row that matches">
      <Download />
      {props.children}
    </a>
  );
}

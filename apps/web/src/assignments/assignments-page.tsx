import type { AssignmentView } from "@shellyard/protocol";
import { ListChecks, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCourse } from "../app/viewer.ts";
import { Badge } from "../ui/badge.tsx";
import { EmptyState, Loaded } from "../ui/feedback.tsx";
import { Page } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { courseTime } from "./course-time.ts";
import { useAssignments } from "./queries.ts";

export default function AssignmentsPage(): ReactNode {
  const { id, role, timeZone } = useCourse();
  const assignments = useAssignments();
  const here = `/courses/${id}/assignments`;
  const time = (at: string | null): ReactNode =>
    at ? courseTime(at, timeZone) : <span className="muted">Not set</span>;
  const columns: Column<AssignmentView>[] = [
    { header: "Title", cell: (row) => <Link href={`${here}/${row.id}`}>{row.title}</Link> },
    { header: "State", fit: true, cell: (row) => <State {...row} /> },
    { header: "Exercises", fit: true, cell: ({ exercises }) => exercises.length },
    { header: "Opens", fit: true, cell: ({ opensAt }) => time(opensAt) },
    { header: "Due", fit: true, cell: ({ dueAt }) => time(dueAt) },
  ];
  const add = role === "instructor" && (
    <Link className="button" data-variant="primary" href={`${here}/new`}>
      <Plus /> New assignment
    </Link>
  );
  const empty = (
    <EmptyState icon={ListChecks} title="Nothing is assigned yet">
      A whole course of exercises is ready to assign, and you can write your own.
    </EmptyState>
  );
  return (
    <Page title="Assignments" summary="Sets of exercises that mark themselves." actions={add}>
      <Loaded query={assignments}>
        {(rows) => (
          <Table
            label="Assignments"
            columns={columns}
            rows={rows}
            rowKey={(row) => row.id}
            empty={empty}
          />
        )}
      </Loaded>
    </Page>
  );
}

function State({ opensAt, dueAt }: AssignmentView): ReactNode {
  const past = (at: string): boolean => Date.parse(at) <= Date.now();
  if (!opensAt) return <Badge>Draft</Badge>;
  if (!past(opensAt)) return <Badge tone="accent">Scheduled</Badge>;
  return dueAt && past(dueAt) ? <Badge>Past due</Badge> : <Badge tone="run">Open</Badge>;
}

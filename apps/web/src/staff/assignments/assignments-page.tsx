import { type AssignmentView, isPastDue } from "@shellyard/protocol";
import { ListChecks, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseTime } from "../../shared/assignments/course-time.ts";
import { useAssignments } from "../../shared/assignments/queries.ts";
import { useShownSection } from "../../shared/sections/filter.tsx";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { withTimesOf } from "../sections/times.ts";
import { DraftNotice } from "./draft-notice.tsx";
import { PublishDialog } from "./publish-dialog.tsx";

export default function AssignmentsPage(): ReactNode {
  const { id, role, timeZone } = useCourse();
  const assignments = useAssignments();
  const [publishing, setPublishing] = useState<AssignmentView>();
  const drafts = assignments.data?.filter(({ opensAt }) => !opensAt) ?? [];
  const here = `/courses/${id}/assignments`;
  const section = useShownSection();
  const shown = (row: AssignmentView): AssignmentView => withTimesOf(section?.id, row);
  const time = (at: string | null): ReactNode =>
    at ? courseTime(at, timeZone) : <span className="muted">Not set</span>;
  const columns: Column<AssignmentView>[] = [
    { header: "Title", cell: (row) => <Link href={`${here}/${row.id}`}>{row.title}</Link> },
    { header: "State", fit: true, cell: (row) => <State {...shown(row)} /> },
    { header: "Exercises", fit: true, cell: ({ exercises }) => exercises.length },
    {
      header: "Opens",
      fit: true,
      cell(row) {
        const { opensAt, plannedOpensAt } = shown(row);
        return opensAt ? time(opensAt) : <span className="muted">{time(plannedOpensAt)}</span>;
      },
    },
    {
      header: "Due",
      fit: true,
      cell: (row) => (
        <>
          {time(shown(row).dueAt)}
          {!section && row.sectionTimes.length > 0 && (
            <p className="muted small">
              Other dates for {plural(row.sectionTimes.length, "section")}
            </p>
          )}
        </>
      ),
    },
  ];
  if (role === "instructor" && drafts.length > 1) {
    const cell = (row: AssignmentView): ReactNode =>
      !row.opensAt && (
        <Button small aria-label={`Publish ${row.title}`} onClick={() => setPublishing(row)}>
          Publish…
        </Button>
      );
    columns.push({ header: "Change", fit: true, cell });
  }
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
      <DraftNotice drafts={drafts}>
        This course has {plural(drafts.length, "draft")}. Students see none until it is published.
      </DraftNotice>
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
      {publishing && (
        <PublishDialog drafts={[publishing]} onClose={() => setPublishing(undefined)} />
      )}
    </Page>
  );
}

function State({ opensAt, dueAt }: AssignmentView): ReactNode {
  if (!opensAt) return <Badge>Draft</Badge>;
  if (Date.parse(opensAt) > Date.now()) return <Badge tone="accent">Scheduled</Badge>;
  return dueAt && isPastDue(dueAt) ? <Badge>Past due</Badge> : <Badge tone="run">Open</Badge>;
}

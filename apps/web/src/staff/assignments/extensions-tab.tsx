import type { ExtensionRequest, ExtensionView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CalendarClock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { courseTime } from "../../shared/assignments/course-time.ts";
import {
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { lateRule } from "../../shared/assignments/wording.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { StudentOptions } from "../students/student-filter.tsx";

export function ExtensionsTab({ assignment, param }: TabProps): ReactNode {
  const { role, timeZone } = useCourse();
  const [student, setStudent] = useState("");
  const [dueAt, setDueAt] = useState("");
  const [ending, setEnding] = useState<ExtensionView>();
  const section = useSectionFilter();
  const extensions = useQuery({
    queryKey: ["assignments", param, "extensions", section],
    queryFn: () => read(assignmentApi.extensions.$get({ param, query: section })),
  });
  const extend = useMutation({
    mutationFn: (json: ExtensionRequest) => read(assignmentApi.extensions.$post({ param, json })),
    onSuccess: () => refreshAssignments().then(() => setEnding(undefined)),
  });

  const columns: Column<ExtensionView>[] = [
    { header: "Student", cell: (row) => `${row.name} (${row.student})` },
    { header: "Due", cell: (row) => <DueInForce {...row} /> },
  ];
  if (role === "instructor") {
    const cell = (row: ExtensionView): ReactNode => (
      <Button small onClick={() => setEnding(row)}>
        Take away…
      </Button>
    );
    columns.push({ header: "Change", fit: true, cell });
  }
  const hasSectionDue = assignment.sectionTimes.some((times) => times.dueAt);
  const due = assignment.dueAt && courseTime(assignment.dueAt, timeZone);
  const usualDue = hasSectionDue
    ? "at the time of their section, or else the class's"
    : due && `on ${due}`;
  const empty = (
    <EmptyState icon={CalendarClock} title="No extensions">
      {usualDue ? `It is due for everyone ${usualDue}.` : "This assignment has no due time."}
    </EmptyState>
  );
  return (
    <>
      {role === "instructor" && usualDue && (
        <form
          className="assignment-fields"
          onSubmit={(event) => {
            event.preventDefault();
            extend.mutate({ student, dueAt });
          }}
        >
          <Field label="Student">
            {(control) => (
              <select
                {...control}
                required
                value={student}
                onChange={({ target }) => setStudent(target.value)}
              >
                <option value="">Choose…</option>
                <StudentOptions />
              </select>
            )}
          </Field>
          <Field label={`New due time (${timeZone})`}>
            {(control) => (
              <input
                {...control}
                required
                type="datetime-local"
                value={dueAt}
                onChange={({ target }) => setDueAt(target.value)}
              />
            )}
          </Field>
          <div>
            <Button type="submit" variant="primary" busy={extend.isPending}>
              Extend
            </Button>
          </div>
        </form>
      )}
      <ErrorMessage error={extend.error} />
      <Loaded query={extensions}>
        {({ items }) => (
          <Table
            label="Extensions"
            columns={columns}
            rows={items}
            rowKey={(row) => row.student}
            empty={empty}
          />
        )}
      </Loaded>
      {ending && (
        <ConfirmDialog
          title={`Take away ${ending.name}'s extension?`}
          confirm="Take away"
          action={extend}
          onConfirm={() => extend.mutate({ student: ending.student, dueAt: null })}
          onClose={() => setEnding(undefined)}
        >
          <p>
            {usualDue
              ? `It will be due for them ${usualDue}. Attempts that they have made since then become late. ${lateRule(assignment)}`
              : "This assignment has no due time, so no mark changes."}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function DueInForce({ dueAt, grantedUntil }: ExtensionView): ReactNode {
  const { timeZone } = useCourse();
  return (
    <>
      {dueAt ? courseTime(dueAt, timeZone) : "Never"}
      {dueAt !== grantedUntil && (
        <p className="muted small">As for the class, which now has longer than this extension.</p>
      )}
    </>
  );
}

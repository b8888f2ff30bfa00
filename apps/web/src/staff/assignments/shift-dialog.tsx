import { type AssignmentView, MAX_SHIFT_DAYS } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { clockTime, DAY_MS, shiftedDay } from "../../shared/assignments/course-time.ts";
import { type DraftsDialogProps, refreshAssignments } from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { plural } from "../../shared/ui/format.ts";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import "../../shared/assignments/assignments.css";

const showDay = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  year: "numeric",
  month: "short",
  day: "numeric",
  timeZone: "UTC",
}).format;

export function datesOf({ plannedOpensAt, dueAt }: AssignmentView): string[] {
  return [plannedOpensAt, dueAt].filter((at) => at !== null);
}

/** Moves every date of some drafts by as many days as it takes to put the first on a chosen day. */
export function ShiftDialog({ drafts, onClose }: DraftsDialogProps): ReactNode {
  const { id, timeZone } = useCourse();
  const form = useId();
  const [earliest = ""] = drafts.flatMap(datesOf).sort();
  const dayAfter = (days: number): string => shiftedDay(earliest, days, timeZone);
  const [firstDay, setFirstDay] = useState(dayAfter(0));
  const days = (Date.parse(firstDay) - Date.parse(dayAfter(0))) / DAY_MS || 0;
  const shift = useMutation({
    async mutationFn() {
      const json = { assignmentIds: drafts.map((draft) => draft.id), days };
      await courseApi.assignments.shift.$post({ param: { id }, json });
    },
    onSuccess() {
      onClose();
      return refreshAssignments();
    },
  });

  const shifted = (at: string | null): ReactNode => {
    if (!at) return <span className="muted">Not set</span>;
    const day = showDay(new Date(shiftedDay(at, days, timeZone)));
    return `${day}, ${clockTime(at, timeZone).slice(-5)}`;
  };
  const columns: Column<AssignmentView>[] = [
    { header: "Title", cell: ({ title }) => title },
    { header: "Opens", fit: true, cell: ({ plannedOpensAt }) => shifted(plannedOpensAt) },
    { header: "Due", fit: true, cell: ({ dueAt }) => shifted(dueAt) },
  ];
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" busy={shift.isPending} disabled={!days}>
        Move {plural(Math.abs(days), "day")} {days < 0 ? "earlier" : "later"}
      </Button>
    </>
  );
  return (
    <Dialog title="Shift the drafts' dates" actions={actions} onClose={onClose}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          shift.mutate();
        }}
      >
        <Field
          label="The first date becomes"
          hint={`The rest move by as many days. Each keeps its time of day in ${timeZone}.`}
        >
          {(control) => (
            <input
              {...control}
              data-default
              required
              type="date"
              min={dayAfter(-MAX_SHIFT_DAYS)}
              max={dayAfter(MAX_SHIFT_DAYS)}
              value={firstDay}
              onChange={({ target }) => setFirstDay(target.value)}
            />
          )}
        </Field>
      </form>
      <div className="dialog-list">
        <Table
          label="New dates"
          columns={columns}
          rows={drafts}
          rowKey={(row) => row.id}
          empty={null}
        />
      </div>
      <ErrorMessage error={shift.error} />
    </Dialog>
  );
}

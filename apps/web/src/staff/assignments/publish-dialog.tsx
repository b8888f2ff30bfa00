import { type AssignmentView, isPastDue } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi } from "../../shared/api/client.ts";
import { courseTime } from "../../shared/assignments/course-time.ts";
import { type DraftsDialogProps, refreshAssignments } from "../../shared/assignments/queries.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import "../../shared/assignments/assignments.css";

export function PublishDialog({ drafts, onClose }: DraftsDialogProps): ReactNode {
  const { id, timeZone } = useCourse();
  const publish = useMutation({
    async mutationFn() {
      const json = { assignmentIds: drafts.map((draft) => draft.id) };
      await courseApi.assignments.publish.$post({ param: { id }, json });
      await refreshAssignments();
    },
    onSuccess: onClose,
  });
  const opens = ({ plannedOpensAt: at }: AssignmentView): ReactNode =>
    at && Date.parse(at) > Date.now() ? courseTime(at, timeZone) : <strong>At once</strong>;
  const due = ({ dueAt }: AssignmentView): ReactNode => {
    if (!dueAt) return "Never";
    return isPastDue(dueAt) ? (
      <Badge tone="refuse">Already past</Badge>
    ) : (
      courseTime(dueAt, timeZone)
    );
  };
  const columns: Column<AssignmentView>[] = [
    { header: "Title", cell: ({ title }) => title },
    { header: "Opens", fit: true, cell: opens },
    { header: "Due", fit: true, cell: due },
  ];
  const actions = (
    <>
      <Button data-default onClick={onClose}>
        Cancel
      </Button>
      <Button variant="primary" busy={publish.isPending} onClick={() => publish.mutate()}>
        Publish
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Publish ${plural(drafts.length, "draft")}?`}
      actions={actions}
      onClose={onClose}
    >
      <p>Students see an assignment from the time that it opens.</p>
      <div className="dialog-list">
        <Table
          label="Drafts"
          columns={columns}
          rows={drafts}
          rowKey={(row) => row.id}
          empty={null}
        />
      </div>
      <ErrorMessage error={publish.error} />
    </Dialog>
  );
}

import type { CourseView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi } from "../api/client.ts";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { refreshMe } from "../viewer/me.ts";

export function DeleteDialog(props: { course: CourseView; onClose(): void }): ReactNode {
  const { id, title } = props.course;
  const remove = useMutation({
    async mutationFn() {
      await courseApi.$delete({ param: { id } });
      await refreshMe();
      props.onClose();
    },
  });
  return (
    <ConfirmDialog
      title={`Delete ${title}?`}
      confirm="Delete for good"
      action={remove}
      onConfirm={() => remove.mutate()}
      onClose={props.onClose}
    >
      <p>
        Its exercises, assignments and list of people are deleted, and so are your own files in it.
        This cannot be undone.
      </p>
      <p className="muted">A course in which anyone else has worked can only be archived.</p>
    </ConfirmDialog>
  );
}

import type { CourseView } from "@shellyard/protocol";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { courseApi } from "../api/client.ts";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { refreshMe } from "../viewer/me.ts";

/** Archives a course that is open, and restores one that is archived. */
export function useToggleArchived(): UseMutationResult<void, Error, CourseView> {
  return useMutation({
    async mutationFn({ id, archived }) {
      await courseApi.archived.$put({ param: { id }, json: { archived: !archived } });
      await refreshMe();
    },
  });
}

export function ArchiveDialog({
  course,
  onClose,
}: {
  course: CourseView;
  onClose(): void;
}): ReactNode {
  const toggle = useToggleArchived();
  return (
    <ConfirmDialog
      title={`Archive ${course.title}?`}
      confirm="Archive"
      action={toggle}
      onConfirm={() => toggle.mutate(course, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Its students lose access and its sandboxes end. Staff keep all its records, and you can
        restore it at any time.
      </p>
    </ConfirmDialog>
  );
}

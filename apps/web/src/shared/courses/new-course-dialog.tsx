import type { CourseView } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { api, courseApi, read } from "../api/client.ts";
import { ActionForm, TextField } from "../ui/action-form.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { refreshMe } from "../viewer/me.ts";

interface NewCourseDialogProps {
  /** The course to copy, if any. */
  original?: CourseView;
  onClose(): void;
}

/** Makes a course, and goes on to the next step: its students. */
export function NewCourseDialog({ original, onClose }: NewCourseDialogProps): ReactNode {
  const [, navigate] = useLocation();
  const create = async (field: (name: string) => string): Promise<void> => {
    const title = field("title");
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const { id } = await read(
      original
        ? courseApi.copy.$post({ param: { id: original.id }, json: { title } })
        : api.courses.$post({ json: { title, timeZone } }),
    );
    await refreshMe();
    navigate(`/courses/${id}/students`);
  };
  return (
    <Dialog title={original ? `Copy ${original.title}` : "New course"} onClose={onClose}>
      {original && (
        <p className="muted">
          The copy has its settings, guardrails, exercises and assignments, and none of its people
          or their work. Every assignment becomes a draft, for you to shift to the new term and
          publish.
        </p>
      )}
      <ActionForm submit={original ? "Copy" : "Create"} onSubmit={create}>
        <TextField
          label="Title"
          name="title"
          placeholder="Introduction to Unix"
          maxLength={200}
          defaultValue={original?.title}
          data-default
        />
      </ActionForm>
    </Dialog>
  );
}

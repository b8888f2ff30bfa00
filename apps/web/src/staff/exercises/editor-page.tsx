import type { ExerciseSummary } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Download, Play, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { read } from "../../shared/api/client.ts";
import { exerciseHref } from "../../shared/assignments/queries.ts";
import { IconButton } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { exerciseApi, exportHref, useLibrary } from "./queries.ts";
import { SourceForm } from "./source-form.tsx";
import "./exercises.css";

export default function EditorPage(): ReactNode {
  const { slug } = useParams();
  return (
    <Loaded query={useLibrary()}>
      {(library) => {
        const exercise = library.find((candidate) => candidate.slug === slug);
        return exercise ? (
          <Editor exercise={exercise} />
        ) : (
          <EmptyState icon={SearchX} title="There is no such exercise" />
        );
      }}
    </Loaded>
  );
}

function Editor({ exercise }: { exercise: ExerciseSummary }): ReactNode {
  const { id, role } = useCourse();
  const { slug, title, version: newest, assignable } = exercise;
  const [older, showOlder] = useState<string>();
  const [removing, setRemoving] = useState(false);

  const mayEdit = role === "instructor";
  const earlier = Array.from({ length: (newest ?? 1) - 1 }, (_, index) => index + 1).reverse();
  const actions = (
    <>
      {earlier.length > 0 && (
        <select
          className="input"
          aria-label="Version"
          value={older ?? ""}
          onChange={({ target }) => showOlder(target.value || undefined)}
        >
          <option value="">Version {newest}</option>
          {earlier.map((number) => (
            <option key={number} value={number}>
              Version {number} (read only)
            </option>
          ))}
        </select>
      )}
      <a className="button" href={exerciseHref(id, slug)} target="_blank" rel="noreferrer">
        <Play /> Try as a student
      </a>
      {mayEdit && assignable && (
        <Link
          className="button"
          href={`/courses/${id}/assignments/new?exercise=${encodeURIComponent(slug)}`}
        >
          Assign…
        </Link>
      )}
      <a className="button" href={exportHref(id, slug)}>
        <Download /> Export
      </a>
      {mayEdit && newest !== null && (
        <IconButton label="Remove this exercise" icon={Trash2} onClick={() => setRemoving(true)} />
      )}
    </>
  );
  return (
    <Page
      title={title}
      summary="Saving makes a new version. Past marks stand until you regrade."
      actions={actions}
    >
      <SourceForm exercise={exercise} older={older} />
      {removing && <RemoveDialog exercise={exercise} onClose={() => setRemoving(false)} />}
    </Page>
  );
}

function RemoveDialog({
  exercise,
  onClose,
}: {
  exercise: ExerciseSummary;
  onClose(): void;
}): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const remove = useMutation({
    mutationFn: () =>
      read(exerciseApi.$delete({ param: { id, slug: encodeURIComponent(exercise.slug) } })),
    onSuccess: () => navigate(`/courses/${id}/exercises`),
  });
  return (
    <ConfirmDialog
      title={`Remove “${exercise.title}”?`}
      confirm="Remove"
      action={remove}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>
        Every version that this course has is deleted.
        {exercise.ships && " The one that ships stays, as it came."}
      </p>
    </ConfirmDialog>
  );
}

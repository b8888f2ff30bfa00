import type { ExerciseSource, ExerciseSummary } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, Play, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { read } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useCourse } from "../app/viewer.ts";
import { exerciseHref } from "../assignments/queries.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { EmptyState, ErrorMessage, Loaded } from "../ui/feedback.tsx";
import { Page } from "../ui/page.tsx";
import { SaveForm } from "../ui/save-form.tsx";
import { FileEditor } from "./file-editor.tsx";
import { Proof } from "./proof.tsx";
import { exerciseApi, exportHref, refreshLibrary, useLibrary } from "./queries.ts";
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
  const param = { id, slug: encodeURIComponent(slug) };
  const [older, showOlder] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const queryKey = ["exercise-source", param, older];
  const source = useQuery({
    queryKey,
    queryFn: () => read(exerciseApi.$get({ param, query: { version: older } })),
  });
  const verify = useMutation({
    mutationFn: () => read(exerciseApi.verify.$post({ param })),
    onSuccess: refreshLibrary,
  });
  const save = async ({ version = null, files }: Partial<ExerciseSource>): Promise<void> => {
    if (!files) return;
    queries.setQueryData(
      queryKey,
      await read(exerciseApi.$put({ param, json: { version, files } })),
    );
    await refreshLibrary();
  };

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
        <Link className="button" href={`/courses/${id}/assignments/new?exercise=${param.slug}`}>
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
  const again = (
    <Button small busy={verify.isPending} onClick={() => verify.mutate()}>
      Verify again
    </Button>
  );
  return (
    <Page
      title={title}
      summary="Saving makes a new version. Past marks stand until you regrade."
      actions={actions}
    >
      <Proof exercise={exercise} action={again} />
      <ErrorMessage error={verify.error} />
      <Loaded query={source}>
        {(saved) =>
          mayEdit && !older ? (
            <div className="exercise-form">
              <SaveForm saved={saved} onSave={save}>
                {({ version, files }, change) => (
                  <FileEditor
                    files={files}
                    onChange={(edited) => change({ version, files: edited })}
                  />
                )}
              </SaveForm>
            </div>
          ) : (
            <FileEditor files={saved.files} />
          )
        }
      </Loaded>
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
        {exercise.unit && " The one that ships stays, as it came."}
      </p>
    </ConfirmDialog>
  );
}

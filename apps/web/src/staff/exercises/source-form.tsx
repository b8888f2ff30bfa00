import type { ExerciseSource, ExerciseSummary } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Callout, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { SaveForm } from "../../shared/ui/save-form.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { FileEditor } from "./file-editor.tsx";
import { exerciseApi, refreshLibrary } from "./queries.ts";
import { Verification } from "./verification.tsx";

interface SourceFormProps {
  exercise: ExerciseSummary;
  /** The number of an earlier version to read, in place of the newest. */
  older: string | undefined;
}

/** One version's files, below the result of verifying that version. */
export function SourceForm({ exercise, older }: SourceFormProps): ReactNode {
  const { id, role } = useCourse();
  const param = { id, slug: encodeURIComponent(exercise.slug) };
  const queryKey = ["exercise-source", param, older];
  const source = useQuery({
    queryKey,
    queryFn: () => read(exerciseApi.$get({ param, query: { version: older } })),
  });
  // The verdict is on the newest version, so the files must follow when a colleague saves one.
  const behind = !older && source.data !== undefined && source.data.version !== exercise.version;
  const { refetch } = source;
  useEffect(() => {
    if (behind) void Promise.all([refetch(), refreshLibrary()]);
  }, [behind, refetch]);

  const verify = useMutation({
    mutationFn: () => read(exerciseApi.verify.$post({ param })),
    onSuccess: refreshLibrary,
  });
  const save = async ({ version = null, files }: Partial<ExerciseSource>): Promise<void> => {
    if (!files) return;
    const json = { version, files };
    queries.setQueryData(queryKey, await read(exerciseApi.$put({ param, json })));
    await refreshLibrary();
  };

  const proof = (edited: boolean): ReactNode => {
    const action = (
      <Button
        small
        type={edited ? "submit" : "button"}
        busy={!edited && (verify.isPending || exercise.state === "verifying")}
        onClick={edited ? undefined : () => verify.mutate()}
      >
        {edited ? "Save and verify again" : "Verify again"}
      </Button>
    );
    return (
      <>
        <Verification
          exercise={exercise}
          edited={edited}
          action={(edited || !exercise.starter) && action}
        />
        <ErrorMessage error={verify.error} />
      </>
    );
  };
  const editable = (saved: ExerciseSource): ReactNode => (
    <div className="exercise-form">
      <SaveForm saved={saved} onSave={save}>
        {({ version, files }, change) => (
          <>
            {proof(files !== saved.files)}
            <FileEditor files={files} onChange={(edited) => change({ version, files: edited })} />
          </>
        )}
      </SaveForm>
    </div>
  );
  const readOnly = ({ files }: ExerciseSource): ReactNode => (
    <>
      {older ? <Callout>This is version {older}, which can only be read.</Callout> : proof(false)}
      <FileEditor files={files} />
    </>
  );
  return <Loaded query={source}>{role === "instructor" && !older ? editable : readOnly}</Loaded>;
}

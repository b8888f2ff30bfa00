import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { editorHref, refreshLibrary } from "./queries.ts";

export function NewExerciseDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const create = useMutation({
    mutationFn: (slug: string) =>
      read(courseApi.exercises.$post({ param: { id }, json: { slug } })),
    onSuccess: ({ slug }) => refreshLibrary().then(() => navigate(editorHref(id, slug))),
  });
  return (
    <Dialog title="New exercise" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          create.mutate(name.trim().replace(/\s+/g, "-"));
        }}
      >
        <Field
          label="Name"
          hint="That of its folder, such as count-the-birds. It begins as a small working exercise."
        >
          {(control) => (
            <input
              {...control}
              data-default
              required
              maxLength={80}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
        <ErrorMessage error={create.error} />
        <div className="row dialog-actions">
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { courseApi, read } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorMessage } from "../ui/feedback.tsx";
import { Field } from "../ui/field.tsx";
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

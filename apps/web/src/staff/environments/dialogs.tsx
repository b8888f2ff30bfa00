import { ENVIRONMENT_LIMITS, type EnvironmentView } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { api } from "../../shared/api/client.ts";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { environmentApi, environmentHref, refreshEnvironments, useCeiling } from "./queries.ts";

interface Closable {
  onClose(): void;
}

export function NewDialog({
  others,
  onClose,
}: Closable & { others: EnvironmentView[] }): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const named = (name: string) => others.find((other) => other.name === name);
  const create = async (field: (name: string) => string): Promise<void> => {
    const name = field("name").trim().toLowerCase().replace(/\s+/g, "-");
    if (named(name)) throw new Error(`There is already an environment named "${name}".`);
    const json = named(field("from"))?.definition ?? {};
    await environmentApi.$put({ param: { id, name: encodeURIComponent(name) }, json });
    await refreshEnvironments();
    navigate(environmentHref(id, name));
  };
  return (
    <Dialog title="New environment" onClose={onClose}>
      <ActionForm submit="Create" onSubmit={create}>
        <TextField
          label="Name"
          name="name"
          hint="Exercises use it, so keep it short, such as databases."
          data-default
          maxLength={ENVIRONMENT_LIMITS.nameChars}
        />
        <Field label="Start as a copy of">
          {(control) => (
            <select {...control} name="from">
              {others.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
      </ActionForm>
    </Dialog>
  );
}

export function CeilingDialog({ onClose }: Closable): ReactNode {
  const save = async (field: (name: string) => string): Promise<void> => {
    const json = { memoryMiB: Number(field("memory")), diskMiB: Number(field("disk")) };
    await api["environment-ceiling"].$put({ json });
    await refreshEnvironments();
    onClose();
  };
  return (
    <Dialog title="Ceiling for environments" onClose={onClose}>
      <p>
        The most that an instructor may give one machine, in any course of this lab. Environments
        that are saved already keep their size.
      </p>
      <Loaded query={useCeiling()}>
        {({ memoryMiB, diskMiB }) => (
          <ActionForm submit="Save" onSubmit={save}>
            <TextField
              label="Memory, in MiB"
              name="memory"
              type="number"
              defaultValue={memoryMiB}
            />
            <TextField label="Disk, in MiB" name="disk" type="number" defaultValue={diskMiB} />
          </ActionForm>
        )}
      </Loaded>
    </Dialog>
  );
}

export function RemoveDialog({ name, onClose }: Closable & { name: string }): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const remove = useMutation({
    mutationFn: () => environmentApi.$delete({ param: { id, name } }),
    onSuccess: () => navigate(`/courses/${id}/environments`),
  });
  return (
    <ConfirmDialog
      title={`Remove “${name}”?`}
      confirm="Remove"
      action={remove}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>Earlier versions of exercises keep their own copy of it.</p>
    </ConfirmDialog>
  );
}

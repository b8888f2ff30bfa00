import { LIMITS, type SectionView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Ellipsis, Group, Pencil, Plus, Trash2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { refreshAfterMove, sectionApi, useSections } from "../../shared/sections/queries.ts";
import { ActionForm, TextField } from "../../shared/ui/action-form.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Menu, MenuItem } from "../../shared/ui/menu.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { MarkChanges } from "./mark-changes.tsx";
import { SectionPeopleDialog } from "./move-dialogs.tsx";

type Task =
  { kind: "name"; section?: SectionView } | { kind: "people" | "delete"; section: SectionView };

const COLUMNS: Column<SectionView>[] = [
  { header: "Section", cell: ({ name }) => name },
  { header: "Students", fit: true, cell: ({ students }) => students.length },
  { header: "Staff", cell: ({ staff }) => staff.join(", ") || <span className="muted">None</span> },
  {
    header: "Students come from",
    cell: (section) => <span className="muted">{sourceOf(section)}</span>,
  },
];

function sourceOf({ name, rosterName }: SectionView): string {
  if (!rosterName) return "Your own choice";
  return rosterName === name ? "The roster" : `The roster, as ${rosterName}`;
}

export default function SectionsPage(): ReactNode {
  const mayChange = useCourse().role === "instructor";
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const menu: Column<SectionView> = {
    header: "Actions",
    fit: true,
    cell: (section) => (
      <Menu label={`Actions for ${section.name}`} icon={Ellipsis}>
        <MenuItem icon={Users} onSelect={() => setTask({ kind: "people", section })}>
          Choose its people
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => setTask({ kind: "name", section })}>
          Rename
        </MenuItem>
        <MenuItem icon={Trash2} onSelect={() => setTask({ kind: "delete", section })}>
          Delete
        </MenuItem>
      </Menu>
    ),
  };
  const add = mayChange && (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: "name" })}>
      Add a section
    </Button>
  );
  const empty = (
    <EmptyState icon={Group} title="No sections yet">
      A roster with a column of sections or groups makes them. An instructor can also add them here.
    </EmptyState>
  );
  return (
    <Page
      title="Sections"
      summary="A section has its own assistants, and can have its own dates for each assignment."
      actions={add}
    >
      <Loaded query={useSections()}>
        {(rows) => (
          <Table
            label="Sections"
            columns={mayChange ? [...COLUMNS, menu] : COLUMNS}
            rows={rows}
            rowKey={({ id }) => id}
            empty={empty}
          />
        )}
      </Loaded>
      {task?.kind === "name" && <NameDialog section={task.section} onClose={close} />}
      {task?.kind === "people" && <SectionPeopleDialog section={task.section} onClose={close} />}
      {task?.kind === "delete" && <DeleteDialog section={task.section} onClose={close} />}
    </Page>
  );
}

function NameDialog({ section, onClose }: { section?: SectionView; onClose(): void }): ReactNode {
  const { id } = useCourse();
  const save = async (field: (name: string) => string): Promise<void> => {
    const json = { name: field("name") };
    await (section
      ? sectionApi.$patch({ param: { id, sectionId: section.id }, json })
      : courseApi.sections.$post({ param: { id }, json }));
    await refreshAfterMove();
    onClose();
  };
  return (
    <Dialog title={section ? `Rename ${section.name}` : "Add a section"} onClose={onClose}>
      <ActionForm submit={section ? "Rename" : "Add"} onSubmit={save}>
        <TextField
          data-default
          name="name"
          label="Name"
          defaultValue={section?.name}
          maxLength={LIMITS.sectionNameChars}
        />
      </ActionForm>
    </Dialog>
  );
}

function DeleteDialog({ section, onClose }: { section: SectionView; onClose(): void }): ReactNode {
  const param = { id: useCourse().id, sectionId: section.id };
  const send = (dryRun: boolean) =>
    read(sectionApi.$delete({ param, query: { dryRun: String(dryRun) } }));
  const remove = useMutation({
    mutationFn: () => send(false).then(onClose).then(refreshAfterMove),
  });
  const preview = useQuery({
    queryKey: ["section-preview", param],
    queryFn: () => send(true),
    enabled: remove.isIdle,
    gcTime: 0,
  });
  return (
    <ConfirmDialog
      title={`Delete ${section.name}?`}
      confirm="Delete"
      action={{ isPending: preview.isPending || remove.isPending, error: remove.error }}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p>
        Its people stay in the course with all their work. Its own dates no longer hold for them.
      </p>
      <Loaded query={preview}>{({ marks }) => <MarkChanges marks={marks} />}</Loaded>
    </ConfirmDialog>
  );
}

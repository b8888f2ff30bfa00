import { shortestPath } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ActionForm, TextField } from "../../../shared/ui/action-form.tsx";
import { ConfirmDialog, Dialog } from "../../../shared/ui/dialog.tsx";
import { ShellText } from "../../../shared/ui/shell-text.tsx";
import { useLab } from "../session/lab-context.ts";
import { afterMove, draftOverwrittenBy, folderLabel, isWithin, joinPath } from "./paths.ts";
import { useUnsaved } from "./unsaved.ts";
import { deleteFile, makeFolder, moveFile, writeFile } from "./workspace.ts";

/** For a new file or folder, `path` is the folder that it goes in. */
export interface FileAction {
  kind: "new-file" | "new-folder" | "rename" | "delete";
  path: string;
}

interface FileDialogProps extends FileAction {
  viewed: string | undefined;
  onView(path: string | undefined): void;
  onClose(): void;
}

// A phone's keyboard would otherwise change what is typed.
const NAME = { "data-default": true, spellCheck: false, autoCapitalize: "off" };

export function FileDialog(props: FileDialogProps): ReactNode {
  if (props.kind === "delete") return <Delete {...props} />;
  return props.kind === "rename" ? <Rename {...props} /> : <Create {...props} />;
}

function Create({ kind, path: folder, onView, onClose }: FileDialogProps): ReactNode {
  const { id } = useLab().session;
  const create = async (name: string): Promise<void> => {
    // In its shortest form, so that one file never has two drafts.
    const path = shortestPath(joinPath(folder, name));
    if (kind === "new-folder") await makeFolder(id, path);
    else {
      await writeFile(id, path, new Blob(), null);
      onView(path);
    }
    onClose();
  };
  return (
    <Dialog title={kind === "new-file" ? "New file" : "New folder"} onClose={onClose}>
      <ActionForm submit="Create" onSubmit={(field) => create(field("name"))}>
        <TextField label="Name" name="name" hint={`It goes in ${folderLabel(folder)}`} {...NAME} />
      </ActionForm>
    </Dialog>
  );
}

function Rename({ path, viewed, onView, onClose }: FileDialogProps): ReactNode {
  const { id } = useLab().session;
  const [drafts, update] = useUnsaved();
  const rename = async (to: string): Promise<void> => {
    if (to === path) return onClose();
    const unsaved = draftOverwrittenBy([...drafts.keys()], path, to);
    if (unsaved) throw new Error(`You have unsaved text for ~/${unsaved}. Choose another name.`);
    await moveFile(id, path, to);
    update((edits) => {
      for (const [edited, edit] of [...edits]) {
        edits.delete(edited);
        edits.set(afterMove(edited, path, to), edit);
      }
    });
    onView(viewed && afterMove(viewed, path, to));
    onClose();
  };
  const hint = "Its path in the workspace. Name another folder to move it there.";
  return (
    <Dialog title="Rename" onClose={onClose}>
      <ActionForm submit="Rename" onSubmit={(field) => rename(shortestPath(field("to")))}>
        <TextField label="New name" name="to" defaultValue={path} hint={hint} {...NAME} />
      </ActionForm>
    </Dialog>
  );
}

function Delete({ path, viewed, onView, onClose }: FileDialogProps): ReactNode {
  const { id } = useLab().session;
  const [, update] = useUnsaved();
  const deletion = useMutation({
    mutationFn: () => deleteFile(id, path),
    onSuccess() {
      update((edits) => {
        for (const edited of edits.keys()) if (isWithin(edited, path)) edits.delete(edited);
      });
      if (viewed && isWithin(viewed, path)) onView(undefined);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Delete for good?"
      confirm="Delete"
      action={deletion}
      onConfirm={() => deletion.mutate()}
      onClose={onClose}
    >
      <p>
        <ShellText text={`~/${path}`} /> and all that it holds will be gone. As with <code>rm</code>
        , there is no undo.
      </p>
    </ConfirmDialog>
  );
}

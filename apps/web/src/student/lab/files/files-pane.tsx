import { useMutation } from "@tanstack/react-query";
import { Eye, FolderTree, Upload } from "lucide-react";
import { type DragEvent, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { IconButton } from "../../../shared/ui/button.tsx";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { Pane } from "../../../shared/ui/pane.tsx";
import { preference } from "../../../shared/ui/preference.ts";
import { useLab } from "../session/lab-context.ts";
import { chosenFiles, droppedFiles } from "./dropped.ts";
import { type FileAction, FileDialog } from "./file-dialogs.tsx";
import { FileMenu } from "./file-menu.tsx";
import { FileTree } from "./file-tree.tsx";
import { folderLabel, workspacePath } from "./paths.ts";
import { UploadStatus } from "./upload-status.tsx";
import { useUpload } from "./use-upload.ts";
import { downloadFolder } from "./workspace.ts";
import "./files.css";

const useShowHidden = preference<boolean>("files.dotfiles", false);

interface FilesPaneProps {
  viewed: string | undefined;
  onView(path: string | undefined): void;
}

export function FilesPane(props: FilesPaneProps): ReactNode {
  const { session } = useLab();
  const ready = session.state === "ready";
  const [showHidden, setShowHidden] = useShowHidden();
  const [dropFolder, setDropFolder] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const upload = useUpload();
  const [action, setAction] = useState<FileAction>();
  const download = useMutation({ mutationFn: (path: string) => downloadFolder(session.id, path) });
  const menu = { onAction: setAction, onDownloadFolder: download.mutate };

  const hover = (event: DragEvent): void => {
    if (!ready || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDropFolder(folderUnder(event));
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setDropFolder(undefined);
    upload.mutate({ folder: folderUnder(event), files: droppedFiles(event.dataTransfer) });
  };
  const actions = (
    <>
      <IconButton
        label="Hidden files"
        icon={Eye}
        aria-pressed={showHidden}
        onClick={() => setShowHidden(!showHidden)}
      />
      <IconButton
        label="Upload"
        icon={Upload}
        disabled={!ready}
        onClick={() => picker.current?.click()}
      />
      {ready && <FileMenu {...menu} path="" isFolder />}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const folder = workspacePath(session.cwd) ?? "";
          upload.mutate({ folder, files: chosenFiles(target.files ?? []) });
          target.value = "";
        }}
      />
    </>
  );

  return (
    <Pane
      title="Files"
      icon={FolderTree}
      actions={actions}
      onDragOver={hover}
      onDragLeave={() => setDropFolder(undefined)}
      onDrop={drop}
      onKeyDown={moveByArrows}
    >
      <div className="file-tree">
        {ready ? (
          <FileTree {...props} {...menu} showHidden={showHidden} />
        ) : (
          <p className="file-note">Your files show here while the sandbox runs.</p>
        )}
      </div>
      {dropFolder !== undefined && (
        <p className="drop-hint small">Drop to upload to {folderLabel(dropFolder)}</p>
      )}
      <UploadStatus upload={upload} />
      <div className="file-alerts">
        <ErrorMessage error={download.error} />
      </div>
      {action && <FileDialog {...props} {...action} onClose={() => setAction(undefined)} />}
    </Pane>
  );
}

function folderUnder({ target }: DragEvent): string {
  return (target as Element).closest<HTMLElement>("[data-folder]")?.dataset.folder ?? "";
}

function moveByArrows(event: KeyboardEvent): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>(".file-row")];
  const at = rows.indexOf(event.target as HTMLElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  rows[to]?.focus();
}

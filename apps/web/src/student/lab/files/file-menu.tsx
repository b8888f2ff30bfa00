import { Ellipsis, FilePlus, FolderDown, FolderPlus, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, MenuItem } from "../../../shared/ui/menu.tsx";
import type { FileAction } from "./file-dialogs.tsx";

export interface FileMenuActions {
  onAction(action: FileAction): void;
  onDownloadFolder(path: string): void;
}

interface FileMenuProps extends FileMenuActions {
  /** Empty for the workspace itself. */
  path: string;
  isFolder: boolean;
}

export function FileMenu({ path, isFolder, onAction, onDownloadFolder }: FileMenuProps): ReactNode {
  const choose = (kind: FileAction["kind"]) => () => onAction({ kind, path });
  return (
    <Menu label={`Actions for ${path || "the workspace"}`} icon={Ellipsis}>
      {isFolder && (
        <>
          <MenuItem icon={FilePlus} onSelect={choose("new-file")}>
            New file…
          </MenuItem>
          <MenuItem icon={FolderPlus} onSelect={choose("new-folder")}>
            New folder…
          </MenuItem>
          <MenuItem icon={FolderDown} onSelect={() => onDownloadFolder(path)}>
            Download as a zip
          </MenuItem>
        </>
      )}
      {path && (
        <>
          <MenuItem icon={Pencil} onSelect={choose("rename")}>
            Rename…
          </MenuItem>
          <MenuItem icon={Trash2} onSelect={choose("delete")}>
            Delete…
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

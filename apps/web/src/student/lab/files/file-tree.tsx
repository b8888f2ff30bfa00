import type { FileEntry } from "@shellyard/protocol";
import {
  ChevronDown,
  ChevronRight,
  File,
  FileQuestion,
  FileSymlink,
  Folder,
  FolderOpen,
  FolderSymlink,
} from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { EmptyState, Loaded } from "../../../shared/ui/feedback.tsx";
import { formatBytes, revealInvisible } from "../../../shared/ui/format.ts";
import { useLab } from "../session/lab-context.ts";
import { FileMenu, type FileMenuActions } from "./file-menu.tsx";
import { isWithin, joinPath, workspacePath } from "./paths.ts";
import { useUnsaved } from "./unsaved.ts";
import { useFolder } from "./workspace.ts";

interface TreeProps extends FileMenuActions {
  showHidden: boolean;
  viewed: string | undefined;
  onView(path: string): void;
}

const SHOWN_ENTRIES = 500;
const ICONS = { file: File, directory: Folder, symlink: FileSymlink, other: FileQuestion };
const byName = new Intl.Collator(undefined, { numeric: true });

export function FileTree(tree: TreeProps): ReactNode {
  const root = useFolder("");
  return (
    <Loaded query={root}>
      {(entries) =>
        arrange(entries, tree.showHidden).length === 0 ? (
          <EmptyState icon={FolderOpen} title="No files yet">
            Make one in the terminal, or drop some here.
          </EmptyState>
        ) : (
          <Entries folder="" entries={entries} tree={tree} />
        )
      }
    </Loaded>
  );
}

function opensAsFolder({ kind, leadsToDirectory }: FileEntry): boolean {
  return kind === "directory" || leadsToDirectory === true;
}

function arrange(entries: FileEntry[], showHidden: boolean): FileEntry[] {
  const rank = (entry: FileEntry): number => (opensAsFolder(entry) ? 0 : 1);
  return entries
    .filter(({ name }) => showHidden || !name.startsWith("."))
    .sort((a, b) => rank(a) - rank(b) || byName.compare(a.name, b.name));
}

function Entries(props: { folder: string; entries: FileEntry[]; tree: TreeProps }): ReactNode {
  const { folder, tree } = props;
  const entries = arrange(props.entries, tree.showHidden);
  const unlisted = entries.length - SHOWN_ENTRIES;
  return (
    <ul style={{ "--depth": folder ? folder.split("/").length : 0 } as CSSProperties}>
      {entries.slice(0, SHOWN_ENTRIES).map((entry) => {
        const Row = opensAsFolder(entry) ? FolderRow : FileRow;
        return (
          <Row key={entry.name} entry={entry} path={joinPath(folder, entry.name)} tree={tree} />
        );
      })}
      {entries.length === 0 && <li className="file-note">Empty</li>}
      {unlisted > 0 && <li className="file-note">and {unlisted} more: use ls</li>}
    </ul>
  );
}

interface RowProps {
  entry: FileEntry;
  path: string;
  tree: TreeProps;
}

function FileRow({ entry, path, tree }: RowProps): ReactNode {
  const Icon = ICONS[entry.kind];
  const [edits] = useUnsaved();
  return (
    <li>
      <div className="file-line">
        <button
          type="button"
          className="file-row"
          title={`${entry.name}, ${formatBytes(entry.size)}`}
          aria-current={path === tree.viewed}
          onClick={() => tree.onView(path)}
        >
          <Icon />
          <span className="fill">{revealInvisible(entry.name)}</span>
          {edits.has(path) && <span className="file-here">unsaved</span>}
        </button>
        <FileMenu {...tree} path={path} isFolder={false} />
      </div>
    </li>
  );
}

function FolderRow({ entry, path, tree }: RowProps): ReactNode {
  const cwd = workspacePath(useLab().session.cwd);
  const holdsCwd = isWithin(cwd ?? "", path);
  const [open, setOpen] = useState(holdsCwd);
  // A folder opens as the shell enters it, and stays as the student leaves it after that.
  const [held, setHeld] = useState(holdsCwd);
  if (held !== holdsCwd) {
    setHeld(holdsCwd);
    if (holdsCwd) setOpen(true);
  }

  return (
    <li data-folder={path}>
      <div className="file-line">
        <button
          type="button"
          className="file-row"
          title={entry.name}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {open ? <ChevronDown /> : <ChevronRight />}
          {entry.kind === "symlink" ? <FolderSymlink /> : open ? <FolderOpen /> : <Folder />}
          <span className="fill">{revealInvisible(entry.name)}</span>
          {cwd === path && (
            <span className="file-here" title="The terminal is in this folder" aria-hidden>
              here
            </span>
          )}
        </button>
        <FileMenu {...tree} path={path} isFolder={entry.kind === "directory"} />
      </div>
      {open && <FolderContents path={path} tree={tree} />}
    </li>
  );
}

function FolderContents({ path, tree }: Omit<RowProps, "entry">): ReactNode {
  const { data, error } = useFolder(path);
  if (error) return <p className="file-note">{error.message}</p>;
  return data && <Entries folder={path} entries={data} tree={tree} />;
}

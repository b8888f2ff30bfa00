import { Download, FileQuestion, FileText, FileX, X } from "lucide-react";
import { type KeyboardEvent, lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { fileUrl } from "../../../shared/api/client.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import {
  Callout,
  EmptyState,
  ErrorMessage,
  Failure,
  Loading,
} from "../../../shared/ui/feedback.tsx";
import { formatBytes, revealInvisible } from "../../../shared/ui/format.ts";
import { Pane } from "../../../shared/ui/pane.tsx";
import { useLab } from "../session/lab-context.ts";
import { SHOWN_BYTES } from "./contents.ts";
import { baseName } from "./paths.ts";
import { type OpenFile, useOpenFile } from "./use-open-file.ts";

const Editor = lazy(() => import("./editor/editor.tsx"));

const WHY_READ_ONLY = {
  "too-long": `This is the first ${formatBytes(SHOWN_BYTES)}. Edit the file in the terminal, or download it.`,
  "not-utf-8":
    "This text is not UTF-8, so it cannot be edited here. The iconv command converts it.",
};

export function FileViewer({ path, onClose }: { path: string; onClose(): void }): ReactNode {
  const { session } = useLab();
  const file = useOpenFile(path);
  const size = file.stored.data && formatBytes(file.stored.data.bytes.length);
  const saveByKey = (event: KeyboardEvent): void => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    file.save();
  };
  const actions = (
    <>
      <span className="file-size muted small" role="status">
        {file.isEdited ? "Unsaved" : file.saving.isSuccess ? "Saved" : size}
      </span>
      {file.isEdited && !file.conflict && (
        <>
          <Button small variant="quiet" onClick={file.discard}>
            Discard
          </Button>
          <Button small variant="primary" busy={file.saving.isPending} onClick={file.save}>
            Save
          </Button>
        </>
      )}
      <a
        className="button"
        data-variant="quiet"
        data-square
        aria-label="Download"
        title="Download"
        href={fileUrl(session.id, path)}
        download={baseName(path)}
      >
        <Download />
      </a>
      <IconButton label="Close the file" icon={X} onClick={onClose} />
    </>
  );
  return (
    <Pane
      title="Editor"
      className="viewer"
      icon={FileText}
      detail={<code>~/{revealInvisible(path)}</code>}
      actions={actions}
      onKeyDown={saveByKey}
    >
      <div className="file-alerts">
        {file.conflict && <Conflict file={file} />}
        <ErrorMessage error={file.saving.error} />
      </div>
      <div className="file-contents">
        <Contents file={file} path={path} />
      </div>
    </Pane>
  );
}

function Conflict({ file }: { file: OpenFile }): ReactNode {
  const isGone = file.conflict === "gone";
  return (
    <Callout tone="ask" role="alert">
      <p>
        While you were editing, this file was {isGone ? "moved or deleted" : "changed"} from the
        terminal, by the tutor or in another window. Your text is not saved.
      </p>
      <p className="row">
        <Button small onClick={file.overwrite}>
          {isGone ? "Save it here again" : "Replace it with my text"}
        </Button>
        <Button small onClick={file.discard}>
          {isGone ? "Discard my text" : "Load the changed file"}
        </Button>
      </p>
    </Callout>
  );
}

function Contents({ file, path }: { file: OpenFile; path: string }): ReactNode {
  const { stored, contents } = file;
  if (stored.error && !file.isEdited)
    return <Failure error={stored.error} onRetry={stored.refetch} />;
  if (contents?.kind === "text") {
    const { text, readOnly } = contents;
    return (
      <Suspense fallback={<Loading />}>
        {readOnly && <p className="file-note">{WHY_READ_ONLY[readOnly]}</p>}
        <Editor
          path={path}
          name={baseName(path)}
          text={text}
          readOnly={readOnly !== undefined}
          onEdit={file.edit}
        />
      </Suspense>
    );
  }
  if (stored.data === undefined) return <Loading />;
  if (stored.data === null) return <EmptyState icon={FileX} title="There is no such file now" />;
  if (contents?.kind === "image") {
    return <Picture bytes={stored.data.bytes} type={contents.type} path={path} />;
  }
  return (
    <EmptyState icon={FileQuestion} title="This is not a text file">
      Download it, or ask the <code>file</code> command what it is.
    </EmptyState>
  );
}

function Picture(props: { bytes: Uint8Array<ArrayBuffer>; type: string; path: string }): ReactNode {
  const { bytes, type, path } = props;
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes], { type }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes, type]);
  return <img src={url} alt={path} />;
}

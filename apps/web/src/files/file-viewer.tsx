import { Download, File, FileQuestion, FileText, X } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { fileUrl } from "../api/client.ts";
import { useLab } from "../lab/lab.ts";
import { IconButton } from "../ui/button.tsx";
import { EmptyState, Failure, Loaded } from "../ui/feedback.tsx";
import { formatBytes, revealInvisible } from "../ui/format.ts";
import { Pane } from "../ui/pane.tsx";
import { readContents, SHOWN_BYTES } from "./contents.ts";
import { useFile } from "./workspace.ts";

export function FileViewer({ path, onClose }: { path: string; onClose(): void }): ReactNode {
  const { session } = useLab();
  const file = useFile(path);
  const actions = (
    <>
      {file.data && <span className="file-size muted small">{formatBytes(file.data.length)}</span>}
      <a
        className="button"
        data-variant="quiet"
        data-small
        href={fileUrl(session.id, path)}
        download={path.split("/").at(-1)}
      >
        <Download />
        Download
      </a>
      <IconButton label="Close the file" icon={X} onClick={onClose} />
    </>
  );
  return (
    <Pane
      title="Viewer"
      className="viewer"
      icon={FileText}
      detail={<code>~/{revealInvisible(path)}</code>}
      actions={actions}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="file-contents" aria-label={`Contents of ${path}`} tabIndex={0}>
        {file.error ? (
          <Failure error={file.error} onRetry={file.refetch} />
        ) : (
          <Loaded query={file}>{(bytes) => <Contents bytes={bytes} path={path} />}</Loaded>
        )}
      </section>
    </Pane>
  );
}

function Contents({ bytes, path }: { bytes: Uint8Array<ArrayBuffer>; path: string }): ReactNode {
  const contents = useMemo(() => readContents(bytes), [bytes]);
  if (bytes.length === 0) return <EmptyState icon={File} title="This file is empty" />;
  if (contents.kind === "image") return <Picture bytes={bytes} type={contents.type} path={path} />;
  if (contents.kind === "binary") {
    return (
      <EmptyState icon={FileQuestion} title="This is not a text file">
        Download it, or ask the <code>file</code> command what it is.
      </EmptyState>
    );
  }
  const lines = contents.text.replace(/\r?\n$/, "").split(/\r?\n/);
  return (
    <>
      <div className="file-text">
        <pre aria-hidden>{lines.map((_, index) => index + 1).join("\n")}</pre>
        <pre>{lines.join("\n")}</pre>
      </div>
      {contents.cut && (
        <p className="file-note">
          This is the first {formatBytes(SHOWN_BYTES)}. Download the file for the rest.
        </p>
      )}
    </>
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

import type { AttemptFile, LineComment, Since } from "@shellyard/protocol";
import { ChevronDown, ChevronRight, Download } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Badge } from "../ui/badge.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { formatBytes, revealInvisible } from "../ui/format.ts";
import { type AttemptParam, attemptFileUrl } from "./href.ts";
import { Comment, CommentForm } from "./line-comments.tsx";
import { Lines } from "./lines.tsx";
import { useLines } from "./queries.ts";

export interface FileViewProps {
  param: AttemptParam;
  since: Since;
  /** Left out to show the submitted answer instead of a file. */
  file?: AttemptFile;
  comments: LineComment[];
  mayComment: boolean;
  startsOpen: boolean;
}

const CHANGES = {
  added: { tone: "run", word: "Added" },
  changed: { tone: "ask", word: "Changed" },
  removed: { tone: "refuse", word: "Removed" },
} as const;

/** One entry of an attempt, or its answer. Its lines are fetched when it is first opened. */
export function FileView(props: FileViewProps): ReactNode {
  const { param, file } = props;
  const [isOpen, setOpen] = useState(props.startsOpen);
  const hasLines = !file || file.kind === "file";
  const name = file
    ? revealInvisible(file.path) + (file.kind === "directory" ? "/" : "")
    : "Answer";
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div className="file-frame" data-closed={!(hasLines && isOpen) || undefined}>
      <header className="row">
        {hasLines ? (
          <button
            type="button"
            className="file-name row"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Chevron />
            <span className={file && "mono"}>{name}</span>
          </button>
        ) : (
          <span className="file-name mono">
            {name} {file.target !== undefined && `→ ${revealInvisible(file.target)}`}
          </span>
        )}
        {file?.change && (
          <Badge tone={CHANGES[file.change].tone}>{CHANGES[file.change].word}</Badge>
        )}
        {file && <span className="muted small mono">{(file.mode & 0o7777).toString(8)}</span>}
        {file?.size !== undefined && <span className="muted small">{formatBytes(file.size)}</span>}
        {file?.kind === "file" && file.change !== "removed" && (
          <a
            className="row"
            href={attemptFileUrl(param, file.path)}
            aria-label={`Download ${name}`}
            download
          >
            <Download />
          </a>
        )}
      </header>
      {hasLines && isOpen && <FileLines {...props} label={name} />}
    </div>
  );
}

function FileLines(props: FileViewProps & { label: string }): ReactNode {
  const { param, since, comments, mayComment, label } = props;
  const path = props.file?.path ?? null;
  const query = useLines(param, path, since);
  const [picked, setPicked] = useState<number>();
  const opener = useRef<Element>(null);
  const pick = (line: number): void => {
    opener.current = document.activeElement;
    setPicked(line);
  };
  const close = (): void => {
    setPicked(undefined);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  };
  const below = (line: number): ReactNode => (
    <>
      {comments
        .filter((comment) => comment.line === line)
        .map((comment) => (
          <Comment key={comment.id} comment={comment} param={mayComment ? param : undefined} />
        ))}
      {picked === line && <CommentForm param={param} path={path} line={line} onClose={close} />}
    </>
  );
  return (
    <Loaded query={query}>
      {({ lines, notice }) => (
        <>
          {notice && <p className="lines-notice muted">{notice}</p>}
          {(lines.length > 0 || !notice) && (
            <Lines
              label={label}
              lines={lines}
              onPick={mayComment ? pick : undefined}
              below={below}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

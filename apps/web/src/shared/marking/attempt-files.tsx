import type { AttemptFile, LineComment, AttemptFiles as Listing, Since } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Callout, Loaded } from "../ui/feedback.tsx";
import { FileView } from "./file-view.tsx";
import type { AttemptParam } from "./href.ts";
import { attemptApi } from "./queries.ts";
import "./marking.css";

interface AttemptFilesProps {
  param: AttemptParam;
  comments?: LineComment[];
  mayComment?: boolean;
  /** More controls, before the choice of what to show. */
  children?: ReactNode;
}

type View = Since | "all";

const VIEWS = [
  { value: "start", label: "Since the start" },
  { value: "previous", label: "Since the attempt before" },
  { value: "all", label: "All files" },
] as const;
const FILES_OPEN = 5;
const FILES_AT_ONCE = 100;

/** What was handed in: the answer, and the files with their changes and any comments on their lines. */
export function AttemptFiles({ children, ...props }: AttemptFilesProps): ReactNode {
  const { param } = props;
  const [view, setView] = useState<View>("start");
  const since = view === "previous" ? "previous" : "start";
  const query = useQuery({
    queryKey: ["attempt-files", param, since],
    queryFn: () => read(attemptApi.changes.$get({ param, query: { since } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <section className="attempt-files stack" aria-label="Files handed in">
      <div className="row wrap">
        {children}
        <Choice<View>
          label="Show"
          look="segments"
          options={VIEWS}
          value={view}
          onChange={setView}
        />
      </div>
      <Loaded query={query}>
        {(listing) => (
          <FileList key={`${param.attemptId} ${view}`} {...props} {...{ listing, view, since }} />
        )}
      </Loaded>
    </section>
  );
}

type FileListProps = AttemptFilesProps & { listing: Listing; view: View; since: Since };

function FileList({
  listing,
  view,
  comments = [],
  mayComment = false,
  ...rest
}: FileListProps): ReactNode {
  const [most, setMost] = useState(FILES_AT_ONCE);
  const commentsOn = (path: string | null): LineComment[] =>
    comments.filter((it) => it.attemptId === rest.param.attemptId && it.path === path);
  const isCommented = ({ path }: AttemptFile): boolean => commentsOn(path).length > 0;
  const isHidden = ({ path }: AttemptFile): boolean => /(^|\/)\./.test(path);
  const files = listing.items
    .filter((file) => view === "all" || !listing.compared || file.change || isCommented(file))
    // Dot files, of which Git alone makes dozens, come after what the student wrote.
    .sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
  const opened = files
    .filter((file) => file.kind === "file" && !isHidden(file) && file.change !== "removed")
    .slice(0, view === "all" ? 0 : FILES_OPEN);
  return (
    <>
      {!listing.compared && (
        <Callout>
          This work began before starting files were kept, so all its files are shown.
        </Callout>
      )}
      {listing.answer !== null && (
        <FileView {...rest} comments={commentsOn(null)} mayComment={mayComment} startsOpen />
      )}
      {files.slice(0, most).map((file) => (
        <FileView
          key={file.path}
          {...rest}
          file={file}
          comments={commentsOn(file.path)}
          mayComment={mayComment}
          startsOpen={opened.includes(file) || isCommented(file)}
        />
      ))}
      {files.length === 0 && (
        <p className="muted">{view === "all" ? "There are no files." : "No file has changed."}</p>
      )}
      {files.length > most && (
        <Button onClick={() => setMost(most + FILES_AT_ONCE)}>Show more</Button>
      )}
    </>
  );
}

import type { ClassRow } from "@shellyard/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { watchUrl } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { type LinkStatus, TerminalLink } from "../terminal/link.ts";
import { ScreenReaderButtons } from "../terminal/screen-reader.tsx";
import { useMirror } from "../terminal/use-mirror.ts";

const STATUS: Record<LinkStatus, string> = {
  connecting: "Connecting…",
  connected: "Read-only. They can see that you are watching.",
  reconnecting: "Reconnecting…",
  closed: "Their sandbox has stopped.",
};

/** A student's terminal as they see it, following them from one exercise to the next. */
export default function Watch({ student }: { student: ClassRow }): ReactNode {
  const { session, exercise } = student;
  const { id } = useCourse();
  const url = session?.state === "ready" ? watchUrl(id, session.id) : undefined;
  const { ref, terminal } = useMirror();
  const [status, setStatus] = useState<LinkStatus>("connecting");

  useEffect(() => {
    // What their last sandbox showed must not pass for what they see now.
    terminal?.reset();
    if (!terminal || !url) return;
    const link = new TerminalLink(url, terminal, setStatus);
    return () => link.close();
  }, [terminal, url]);

  return (
    <>
      <div className="row">
        <p className="fill muted small" role="status">
          {exercise?.title ?? "Free practice"} ·{" "}
          {url ? STATUS[status] : "They have no sandbox running. It will show here when they do."}
        </p>
        {terminal && <ScreenReaderButtons terminal={terminal} />}
      </div>
      <div className="mirror">
        <div ref={ref} className="mirror-screen" />
      </div>
    </>
  );
}

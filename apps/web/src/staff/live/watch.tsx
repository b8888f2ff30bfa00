import type { ClassRow } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { courseApi, read, watchUrl } from "../../shared/api/client.ts";
import { type LinkStatus, TerminalLink } from "../../shared/terminal/link.ts";
import { ScreenReaderButtons } from "../../shared/terminal/screen-reader.tsx";
import { useReadOnlyTerminal } from "../../shared/terminal/use-read-only-terminal.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";

const FOLLOW = { value: "follow", label: "Follow", summary: "Whichever terminal they are using" };
const REFRESH_MS = 2_000;

const STATUS: Record<LinkStatus, string> = {
  connecting: "Connecting…",
  connected: "Read-only. They can see that you are watching.",
  reconnecting: "Reconnecting…",
  closed: "Their terminal has closed.",
};

/** A student's terminal as they see it, following them from one exercise to the next. */
export default function Watch({ student }: { student: ClassRow }): ReactNode {
  const { session, exercise } = student;
  const { id } = useCourse();
  const sessionId = session?.state === "ready" ? session.id : "";
  const { data: terminals = [] } = useQuery({
    queryKey: ["terminals", id, sessionId],
    async queryFn() {
      const param = { id, sessionId };
      return (await read(courseApi.sessions[":sessionId"].terminals.$get({ param }))).items;
    },
    enabled: sessionId !== "",
    refetchInterval: REFRESH_MS,
  });
  const [choice, choose] = useState(FOLLOW.value);
  const chosen = terminals.find(({ number }) => String(number) === choice)?.number;
  const url = sessionId ? watchUrl(id, sessionId, chosen) : undefined;
  const options = terminals.map(({ number, cwd, current }) => ({
    value: String(number),
    label: current ? `${number} (in use)` : String(number),
    summary: cwd,
  }));
  const { ref, terminal } = useReadOnlyTerminal();
  const [status, setStatus] = useState<LinkStatus>("connecting");

  useEffect(() => {
    // Cleared, so that the previous sandbox's screen is not mistaken for the current one.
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
        {terminals.length > 1 && (
          <Choice
            label="Terminal"
            look="segments"
            options={[FOLLOW, ...options]}
            value={String(chosen ?? FOLLOW.value)}
            onChange={choose}
          />
        )}
        {terminal && <ScreenReaderButtons terminal={terminal} />}
      </div>
      <div className="read-only-terminal">
        <div ref={ref} className="read-only-screen" />
      </div>
    </>
  );
}

import { FIRST_TERMINAL, LIMITS, type RecordingView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

/** Links to what the student's other terminals showed while this recording was made. */
export function OtherTerminals({ recording }: { recording: RecordingView }): ReactNode {
  const { id } = useCourse();
  const { student: login, sessionId } = recording;
  const { data: ofSession = [] } = useQuery({
    queryKey: ["session-recordings", id, sessionId],
    async queryFn() {
      const request = { param: { id, login }, query: { sessionId, limit: LIMITS.pageItems } };
      return (await read(courseApi.students[":login"].recordings.$get(request))).items;
    },
  });
  // The first terminal is always recorded, so its recordings divide the session's time.
  const starts = ofSession
    .filter(({ terminal }) => terminal === FIRST_TERMINAL)
    .map(({ startedAt }) => startedAt);
  const sandboxOf = ({ startedAt }: RecordingView) => starts.find((start) => start <= startedAt);
  const together = ofSession.filter((other) => sandboxOf(other) === sandboxOf(recording));
  if (together.length < 2) return null;
  return (
    <nav className="row replay-terminals" aria-label="Terminals">
      {together
        .toSorted((a, b) => a.terminal - b.terminal || a.startedAt.localeCompare(b.startedAt))
        .map((other) => (
          <Link
            key={other.id}
            className="button"
            href={`/courses/${id}/replay/${other.id}`}
            aria-current={other.id === recording.id ? "page" : undefined}
          >
            Terminal {other.terminal}
          </Link>
        ))}
    </nav>
  );
}

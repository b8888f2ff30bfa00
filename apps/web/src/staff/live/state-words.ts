import type { ClassRow, SessionState } from "@shellyard/protocol";

const IDLE_MINUTES = 2;

const STATES: Record<SessionState, string> = {
  queued: "In the queue",
  starting: "Starting",
  ready: "Working",
  suspended: "Away",
  ended: "Left",
};

/** How long ago, in its largest whole unit. Empty for less than a minute. */
export function since(at: string | null | undefined, now: number): string {
  const minutes = at ? Math.floor((now - Date.parse(at)) / 60_000) : 0;
  if (minutes < 60) return minutes > 0 ? `${minutes} min` : "";
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`;
}

export function describeState(
  { session, activeAt }: Pick<ClassRow, "session" | "activeAt">,
  now: number,
): string {
  if (!session) return "Not started";
  const quiet = activeAt !== null && now - Date.parse(activeAt) >= IDLE_MINUTES * 60_000;
  if (!quiet || session.state === "queued" || session.state === "starting") {
    return STATES[session.state];
  }
  return `${session.state === "ready" ? "Idle" : STATES[session.state]}, ${since(activeAt, now)}`;
}

export const WORKING = STATES.ready;

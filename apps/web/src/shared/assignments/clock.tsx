import { type SittingView, showTimeLeft } from "@shellyard/protocol";
import { type ReactNode, useEffect, useState } from "react";

/** Counts down from what the server said at `readAt`, so a wrong clock here does not matter. */
export function useSecondsLeft({ secondsLeft }: SittingView, readAt: number): number | null {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1_000);
    return () => clearInterval(timer);
  }, []);
  if (secondsLeft === null) return null;
  return Math.max(0, secondsLeft - Math.max(0, now - readAt) / 1_000);
}

export function TimeLeft({ sitting, readAt }: { sitting: SittingView; readAt: number }): ReactNode {
  const seconds = useSecondsLeft(sitting, readAt);
  return <span className="mono">{seconds === null ? "No limit" : showTimeLeft(seconds)}</span>;
}

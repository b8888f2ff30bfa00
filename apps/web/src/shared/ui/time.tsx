import type { ReactNode } from "react";

const brief = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
});
const full = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "long" });

/** A moment, in the reader's own time zone. */
export function Time({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  return (
    <time className="muted" dateTime={at} title={full.format(date)}>
      {brief.format(date)}
    </time>
  );
}

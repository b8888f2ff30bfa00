export const DAY_MS = 86_400_000;

/** Formats a time in the course's time zone, and names the zone, as the reader's may differ. */
export function courseTime(at: string, timeZone: string, { seconds = false } = {}): string {
  const date = new Date(at);
  const thisYear = date.getFullYear() === new Date().getFullYear();
  return date.toLocaleString(undefined, {
    timeZone,
    weekday: "short",
    year: thisYear ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: seconds ? "2-digit" : undefined,
    hourCycle: "h23",
    timeZoneName: "short",
  });
}

/** A moment as a `datetime-local` box holds it, in the course's time zone. */
export function clockTime(at: string, timeZone: string): string {
  // Swedish writes dates in the ISO order.
  const format = { timeZone, dateStyle: "short", timeStyle: "short" } as const;
  return new Date(at).toLocaleString("sv-SE", format).replace(" ", "T");
}

/** The course's date some days after a moment, as a `date` box holds it. */
export function shiftedDay(at: string, days: number, timeZone: string): string {
  const reading = Date.parse(`${clockTime(at, timeZone)}Z`);
  return new Date(reading + days * DAY_MS).toISOString().slice(0, 10);
}

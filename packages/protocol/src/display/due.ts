const MINUTE_MS = 60_000;

/** Whether a due time has gone by. Work that is due at 23:59 is on time while clocks read 23:59. */
export function isPastDue(dueAt: Date | string, at: Date = new Date()): boolean {
  return minuteOf(at) > minuteOf(new Date(dueAt));
}

function minuteOf(time: Date): number {
  return Math.floor(time.getTime() / MINUTE_MS);
}

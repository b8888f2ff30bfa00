import { Temporal } from "temporal-polyfill";

// When the clocks change, a local time may occur twice or not at all. The later moment is taken, so
// that nobody loses time.
const LATER = { disambiguation: "later" } as const;

/** The moment that an ISO time stands for. One with no offset is by the zone's clock. */
export function momentOf(time: string, timeZone: string): Date {
  if (/(Z|[+-]\d\d:\d\d)$/.test(time)) return new Date(time);
  return whenClockReads(Temporal.PlainDateTime.from(time), timeZone);
}

/** The local time at a moment, with the offset if that local time occurs twice. */
export function readingOf(at: Date, timeZone: string): string {
  const clock = Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO(timeZone);
  const reading = clock.toPlainDateTime();
  const offset = whenClockReads(reading, timeZone).getTime() === at.getTime() ? "" : clock.offset;
  return reading.toString({ smallestUnit: clock.second === 0 ? "minute" : "second" }) + offset;
}

/** The same local time, some days later. Such a day may have 23 or 25 hours. */
export function addDays(at: Date, days: number, timeZone: string): Date {
  const clock = Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO(timeZone);
  return whenClockReads(clock.toPlainDateTime().add({ days }), timeZone);
}

function whenClockReads(reading: Temporal.PlainDateTime, timeZone: string): Date {
  return new Date(reading.toZonedDateTime(timeZone, LATER).epochMilliseconds);
}

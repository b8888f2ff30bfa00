/** An instant as a `datetime-local` field holds it. Empty if it is no time at all. */
export function toLocalTime(instant: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return "";
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The instant that such a field means. Empty for a year before 1970, as one being typed is. */
export function fromLocalTime(local: string): string {
  const date = new Date(local);
  return date.getTime() >= 0 ? date.toISOString() : "";
}

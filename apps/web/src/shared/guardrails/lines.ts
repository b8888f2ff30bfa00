import { LIMITS } from "@shellyard/protocol";

/** The entries in a box that holds one a line. */
export function toEntries(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return [...new Set(lines.filter(Boolean))];
}

/** Why the entries cannot be saved, or an empty string if they can. */
export function entriesFault(entries: string[]): string {
  const { guardrailEntries, guardrailChars } = LIMITS;
  if (entries.length > guardrailEntries) {
    return `There are ${entries.length} entries, and the most is ${guardrailEntries}.`;
  }
  const long = entries.findIndex((entry) => entry.length > guardrailChars);
  return long < 0 ? "" : `Entry ${long + 1} is longer than ${guardrailChars} characters.`;
}

import type { TutorMode } from "../sessions/session.ts";

/** From the mode in which the tutor does most to that in which it does least. */
export const MODES: { value: TutorMode; label: string; summary: string }[] = [
  { value: "do", label: "Do it", summary: "The tutor runs commands, and asks before risky ones." },
  {
    value: "show",
    label: "Show me",
    summary: "The tutor puts the command at the prompt, to be run with Enter.",
  },
  { value: "hints", label: "Hints only", summary: "The tutor gives hints, and changes nothing." },
];

/** The modes that a student may choose, where `limit` is the most that the tutor may do. */
export function modesWithin(limit: TutorMode): TutorMode[] {
  const all = MODES.map(({ value }) => value);
  return all.slice(all.indexOf(limit));
}

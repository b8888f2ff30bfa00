import type { EventData, TurnOutcome } from "../sessions/events.ts";

/** Messages for the ways that a turn can end without the tutor explaining why. */
export const TURN_ENDINGS: Partial<Record<TurnOutcome, string>> = {
  cancelled: "Stopped.",
  "out-of-steps": "The tutor ran out of steps. Ask it to go on, or ask for less at a time.",
  failed: "Something went wrong on the lab's side. Send your message again.",
  interrupted: "The tutor was interrupted. Check your files before you ask again.",
};

export const PROMPT_IN_USE =
  "Your terminal is in use, so Enter there will not run this. Clear what you have typed with " +
  "Ctrl+C, or leave the program that is open. Then type or paste:";

const DEEDS: Record<EventData<"staff.action">["action"], string> = {
  watch: "looked in on the terminal",
  reset: "reset the sandbox, keeping its files",
  end: "ended the session, keeping its files",
  "lower-hand": "lowered the raised hand",
  "pause-tutor": "paused the tutor for the class",
  "resume-tutor": "let the tutor go on",
};

export function describeStaffAction({ from, action }: EventData<"staff.action">): string {
  return `${from} ${DEEDS[action]}.`;
}

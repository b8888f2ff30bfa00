import type { EventData } from "@shellyard/protocol";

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

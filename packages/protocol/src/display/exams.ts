import type { AssignmentView } from "../requests/assignments.ts";
import { plural } from "./text.ts";

/** Whether each student has their own start and end time, after which no work is accepted. */
export function isTimed({ minutes, exam }: { minutes: number | null; exam: boolean }): boolean {
  return minutes !== null || exam;
}

/** As 1:05:09 or 4:07. */
export function showTimeLeft(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const two = (count: number): string => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(left / 3_600), Math.floor(left / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(left % 60)}`;
}

/** What a student should know before they start, a sentence each. */
export function warningsBeforeStart(assignment: AssignmentView): string[] {
  const { sitting, exam, draw, maxAttempts, resultsHeld } = assignment;
  const seconds = sitting?.secondsLeft ?? null;
  const time = seconds !== null && seconds < 60 ? "under a minute" : undefined;
  return [
    seconds !== null &&
      `You have ${time ?? plural(Math.floor(seconds / 60), "minute")}. The clock begins when you start, and ` +
        "runs on if you leave or lose your connection.",
    isTimed(assignment) && "At the end, or when you hand in, your files are collected and marked.",
    exam &&
      "Until then the rest of the lab is shut to you: the tutor, hints, free practice, other " +
        "assignments, your history, uploads and downloads.",
    draw !== null && `You get ${plural(draw, "exercise")}, drawn at random.`,
    maxAttempts !== null &&
      `You have ${plural(maxAttempts, "attempt")} at each exercise. Each check is one.`,
    resultsHeld && "You will see no results until your instructor releases them.",
  ].filter((warning) => warning !== false);
}

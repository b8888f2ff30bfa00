import { setTimeout } from "node:timers/promises";

const TIMEOUT_MS = 3_000;

/** A service's answer, or undefined if it fails or keeps a probe waiting. */
export function answerInTime<Answer>(question: Promise<Answer>): Promise<Answer | undefined> {
  const timeUp = setTimeout(TIMEOUT_MS, undefined, { ref: false });
  return Promise.race([question.catch(() => undefined), timeUp]);
}

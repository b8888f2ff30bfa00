// What a late attempt earns, and which attempt counts.

import { isPastDue } from "@shellyard/protocol";
import { addDays } from "../time/course-clock.ts";
import { type DueTerms, dueInForce } from "../time/due-time.ts";

const DAY_MS = 86_400_000;

/** An assignment's terms, as they stand for one student. */
export interface LateTerms extends DueTerms {
  latePercent: number;
  lateDays: number | null;
  timeZone: string;
  /** A clock takes no work after its end, so what it did take was on time. */
  timed: boolean;
}

export interface HandedIn {
  at: Date;
  score: number;
}

export interface Credit {
  daysLate: number;
  /** From 0 to 1: the score after the late rule. */
  credit: number;
}

/** Each late day ends when the course's clock next passes the due time's hour and minute. */
function daysLateAt(at: Date, terms: LateTerms): number {
  const dueAt = dueInForce(terms);
  if (!dueAt || terms.timed || !isPastDue(dueAt, at)) return 0;
  let days = Math.max(1, Math.floor((at.getTime() - dueAt.getTime()) / DAY_MS));
  while (isPastDue(addDays(dueAt, days, terms.timeZone), at)) days += 1;
  return days;
}

export function applyLateRule({ at, score }: HandedIn, terms: LateTerms): Credit {
  const daysLate = daysLateAt(at, terms);
  const tooLate = terms.lateDays !== null && daysLate > terms.lateDays;
  const percentKept = tooLate ? 0 : Math.max(0, 100 - terms.latePercent * daysLate);
  return { daysLate, credit: score * (percentKept / 100) };
}

/** The one that earns most. Of equals, the one with the higher score, and then the earliest. */
export function bestAttempt<Attempt extends HandedIn>(
  attempts: Attempt[],
  terms: LateTerms,
): (Attempt & Credit) | undefined {
  let best: (Attempt & Credit) | undefined;
  for (const attempt of attempts.toSorted((a, b) => a.at.getTime() - b.at.getTime())) {
    // Waiting never pays, so only a higher score can do better.
    if (best && attempt.score <= best.score) continue;
    const earned = applyLateRule(attempt, terms);
    if (!best || earned.credit >= best.credit) best = { ...attempt, ...earned };
  }
  return best;
}

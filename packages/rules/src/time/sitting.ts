// A student's own clock in a timed assignment, and when their work is collected.
import { isTimed, type SittingView } from "@shellyard/protocol";
import { type DueTerms, dueInForce } from "./due-time.ts";

const MINUTE_MS = 60_000;

/** What decides when a student's time is up. */
export interface TimeTerms extends DueTerms {
  minutes: number | null;
  exam: boolean;
}

export interface Clock {
  startedAt: Date | null;
  extraMinutes: number;
  givenSeconds: number;
  handedInAt: Date | null;
}

/**
 * The last moment at which a student's work is on time, and so when it is collected. Null is never.
 * A clock stops at the due time, and extra time and time given back run on past both.
 */
export function deadlineOf(terms: TimeTerms, clock: Clock | null): Date | null {
  const dueAt = dueInForce(terms);
  const due = dueAt ? endOfMinute(dueAt) : Infinity;
  if (!isTimed(terms)) return momentAt(due);
  if (!clock?.startedAt) return null;
  if (clock.handedInAt) return clock.handedInAt;
  const limit = clock.startedAt.getTime() + (terms.minutes ?? Infinity) * MINUTE_MS;
  const more = clock.extraMinutes * MINUTE_MS + clock.givenSeconds * 1_000;
  return momentAt(Math.min(limit, due) + more);
}

const UNSTARTED: Clock = { startedAt: null, extraMinutes: 0, givenSeconds: 0, handedInAt: null };

/** A student's clock as pages show it. If it is too late to start, it is `over` with no `startedAt`. */
export function viewSitting(terms: TimeTerms, sitting: Clock | null, now: Date): SittingView {
  const clock = sitting ?? UNSTARTED;
  const { startedAt, extraMinutes, handedInAt } = clock;
  const end = isTimed(terms) ? deadlineOf(terms, { ...clock, startedAt: startedAt ?? now }) : null;
  const secondsLeft = end && Math.max(0, (end.getTime() - now.getTime()) / 1_000);
  const open = startedAt ? "running" : "waiting";
  return {
    state: secondsLeft === 0 ? "over" : open,
    startedAt: startedAt?.toISOString() ?? null,
    endsAt: startedAt && end ? end.toISOString() : null,
    secondsLeft,
    extraMinutes,
    handedIn: handedInAt !== null,
  };
}

/** A clock with some minutes given back. If its time was up, they count from now. */
export function withTimeBack(terms: TimeTerms, clock: Clock, minutes: number, now: Date): Clock {
  const reopened = { ...clock, handedInAt: null };
  const end = deadlineOf(terms, reopened) ?? now;
  const gapSeconds = Math.ceil(Math.max(0, now.getTime() - end.getTime()) / 1_000);
  return { ...reopened, givenSeconds: clock.givenSeconds + gapSeconds + minutes * 60 };
}

/** Whether students begin an assignment by a step of their own, which is kept as a sitting. */
export function needsSitting(
  terms: Pick<TimeTerms, "minutes" | "exam"> & { accessCode: string | null; draw: number | null },
): boolean {
  return isTimed(terms) || terms.accessCode !== null || terms.draw !== null;
}

/** Some of a pool, each as likely as any other, in the pool's order. */
export function drawFrom(pool: string[], count: number, random: () => number): string[] {
  const lots = pool.map((slug) => ({ slug, lot: random() })).sort((a, b) => a.lot - b.lot);
  const chosen = new Set(lots.slice(0, count).map(({ slug }) => slug));
  return pool.filter((slug) => chosen.has(slug));
}

/** A code is read aloud or off a board, so its case and its spaces do not count. */
export function isAccessCode(typed: string, code: string): boolean {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  return fold(typed) === fold(code);
}

function endOfMinute(at: Date): number {
  return (Math.floor(at.getTime() / MINUTE_MS) + 1) * MINUTE_MS - 1;
}

function momentAt(milliseconds: number): Date | null {
  return Number.isFinite(milliseconds) ? new Date(milliseconds) : null;
}

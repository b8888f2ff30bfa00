// How a mark given by hand joins the mark of the checks. Whatever shows one gets it from here.
import type { MarkingState } from "@shellyard/protocol";
import { applyLateRule, type HandedIn, type LateTerms } from "./late-rule.ts";

/** The two ways in which an exercise leaves a part of its mark to staff. */
export interface HandPart {
  /** The rubric's percentage. The exercise's own points share the rest. */
  weight: number;
  /** From 0 to 1: the share of those points that are for written answers. No score includes them. */
  written: number;
}

export interface Earned {
  /** From 0 to 1. Null if there is nothing to go by yet. */
  mark: number | null;
  /** The hand mark after the late rule, from 0 to 1. Null if none is in the mark. */
  hand: number | null;
  /** Whether a part of the mark is still to be given by hand. */
  awaitsHand: boolean;
}

/** From 0 to 1: how much of the mark a full hand mark earns. */
export function handShare({ weight, written }: HandPart): number {
  return (weight + (100 - weight) * written) / 100;
}

/**
 * Each part has the late rule of its own attempt. Until there is a hand mark the checks stand alone,
 * so that setting up a rubric lowers nobody's mark.
 *
 * @param checks The best attempt's credit, or null with no attempt.
 * @param given The hand score, and the time of the attempt that was read.
 */
export function combineMarks(
  checks: number | null,
  given: HandedIn | null,
  part: HandPart,
  terms: LateTerms,
): Earned {
  const share = handShare(part);
  if (checks === null || share === 0) return { mark: checks, hand: null, awaitsHand: false };
  if (!given) return { mark: share === 1 ? null : checks, hand: null, awaitsHand: true };
  const hand = applyLateRule(given, terms).credit;
  return { mark: weigh(checks, hand, part), hand, awaitsHand: false };
}

/** The attempt that could earn most with a full hand mark. Of equals, the latest. */
export function attemptToMark<Attempt extends HandedIn & { number: number }>(
  attempts: Attempt[],
  part: HandPart,
  terms: LateTerms,
): Attempt | undefined {
  let best: { attempt: Attempt; most: number } | undefined;
  for (const attempt of attempts.toSorted((a, b) => a.number - b.number)) {
    const { credit } = applyLateRule({ ...attempt, score: weigh(attempt.score, 1, part) }, terms);
    if (!best || credit >= best.most) best = { attempt, most: credit };
  }
  return best?.attempt;
}

export function markingState(work: {
  attemptId: number;
  markedAttemptId: number | null;
  secondLookOpen: boolean;
}): MarkingState {
  if (work.secondLookOpen) return "second-look";
  if (work.markedAttemptId === null) return "unmarked";
  return work.markedAttemptId === work.attemptId ? "marked" : "changed";
}

function weigh(checks: number, hand: number, part: HandPart): number {
  const share = handShare(part);
  const sum = checks * (1 - share) + hand * share;
  // Rounded, so that two full parts come to exactly 1.
  return Math.round(sum * 1e12) / 1e12;
}

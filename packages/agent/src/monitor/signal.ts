export const DETECTORS = [
  "repetition",
  "broad-search",
  "oversized-script",
  "weak-evidence",
  "answer-drift",
  "unverified-mutation",
  "ungrounded-answer",
  "protocol-fault",
] as const;

export type Detector = (typeof DETECTORS)[number];

/** Something that a detector saw. */
export interface Signal {
  detector: Detector;
  /** One short sentence, fit for the actor and for whoever is watching. */
  reason: string;
  /** The evidence is there, and only the reply needs mending. */
  inWordingOnly?: boolean;
  /** The command that would settle the doubt, where there is an obvious one. */
  look?: string | undefined;
}

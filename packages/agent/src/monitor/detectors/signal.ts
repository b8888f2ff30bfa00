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
}

export const FULL_MARKS = 100;

export interface Score {
  subject: string;
  /** From 0 to 1. Null takes a mark back, unless it awaits marking by hand. */
  mark: number | null;
  awaitsHand: boolean;
  /** When the work was handed in. Null for a mark that staff gave to none. */
  workAt: Date | null;
  /** An LMS keeps the score with the latest. */
  timestamp: Date;
}

/** A score as Assignment and Grade Services take it. */
export function scoreBody({ subject, mark, awaitsHand, workAt, timestamp }: Score): object {
  const head = { userId: subject, timestamp: timestamp.toISOString() };
  if (mark === null && !awaitsHand) {
    return { ...head, activityProgress: "Initialized", gradingProgress: "NotReady" };
  }
  // Not rounded, since the LMS scales it to the column's own points.
  const progress =
    mark === null || awaitsHand
      ? { activityProgress: "Submitted", gradingProgress: "PendingManual" }
      : {
          activityProgress: "Completed",
          gradingProgress: "FullyGraded",
          scoreGiven: mark * FULL_MARKS,
          scoreMaximum: FULL_MARKS,
        };
  // Without these, Canvas takes the time of the score for that of the work, and calls it late.
  const submittedAt = workAt?.toISOString();
  const inCanvas = submittedAt ? { submitted_at: submittedAt } : { new_submission: false };
  return {
    ...head,
    ...progress,
    submission: submittedAt && { submittedAt },
    "https://canvas.instructure.com/lti/submission": inCanvas,
  };
}

/** A line item's address may have a query, so this cannot just be added at its end. */
export function scoresUrl(lineItem: URL): URL {
  const url = new URL(lineItem);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
  return url;
}

/** What the LMS is told of one student's assignment. */
export interface LmsScore {
  mark: number | null;
  awaitsHand: boolean;
  /** When the latest attempt that counts was made. */
  workAt: Date | null;
}

interface ExerciseGrade {
  bestAttemptAt: Date | null;
  awaitsHand: boolean;
}

/** A mark that awaits marking by hand is not final, so the LMS hears only that there is work. */
export function lmsScoreOf(total: number | null, parts: ExerciseGrade[]): LmsScore {
  const times = parts.flatMap(({ bestAttemptAt }) => bestAttemptAt?.getTime() ?? []);
  const workAt = times.length > 0 ? new Date(Math.max(...times)) : null;
  const awaitsHand = workAt !== null && parts.some((part) => part.awaitsHand);
  const mark = awaitsHand ? null : total;
  return { mark, awaitsHand, workAt: mark === null && !awaitsHand ? null : workAt };
}

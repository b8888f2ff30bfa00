const KIB = 1024;
const MIB = 1024 * KIB;

/** The most that an exercise, or a folder or zip of exercises, may hold. */
export const EXERCISE_LIMITS = {
  /** `exercise.md` and each script. */
  sourceBytes: 256 * KIB,
  exerciseBytes: 32 * MIB,
  exerciseFiles: 10_000,
  importBytes: 64 * MIB,
  importFiles: 20_000,
  importEnvironments: 100,
  pathChars: 1_024,
  checks: 50,
  questions: 50,
  /** A step is stored with those before it, and all must fit in one import. */
  projectSteps: 15,
  projectBytes: 432 * MIB,
  answerChars: 8_000,
  /** A set-up, a solution, and the longest `timeout` of a check. */
  scriptSeconds: 120,
  /** What feedback shows of the student's own output. */
  shownLines: 12,
  shownLineChars: 200,
} as const;

const KIB = 1024;
const MIB = 1024 * KIB;

/** The most that an exercise, or a folder or zip of exercises, may hold. */
export const EXERCISE_LIMITS = {
  /** `exercise.md` and each script. */
  sourceBytes: 256 * KIB,
  exerciseBytes: 8 * MIB,
  exerciseFiles: 1_000,
  importBytes: 64 * MIB,
  importFiles: 20_000,
  importEnvironments: 100,
  pathChars: 1_024,
  checks: 50,
  questions: 50,
  /** A step is stored with those before it, and all must fit in one import. */
  projectSteps: 15,
  projectBytes: 48 * MIB,
  answerChars: 8_000,
} as const;

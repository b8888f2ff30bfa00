const KIB = 1024;
const MIB = 1024 * KIB;

/** The most that each kind of input may hold. Past it, a request is refused at once. */
export const LIMITS = {
  jsonBodyBytes: 256 * KIB,
  messageChars: 8_000,
  commandChars: 64 * KIB,
  pathChars: 4_096,
  fileBytes: 16 * MIB,
  terminalFrameBytes: 1 * MIB,
  /** The terminals of one session. */
  terminals: 6,
  terminalColumns: 1_000,
  terminalRows: 500,
  guardrailEntries: 200,
  guardrailChars: 1_000,
  pageItems: 1_000,
  nameChars: 200,
  rosterBytes: 8 * MIB,
  courseMembers: 10_000,
  answerChars: 8_000,
  questionChoices: 20,
  assignmentExercises: 100,
  courseAssignments: 1_000,
  exerciseAttempts: 1_000,
  /** A time limit, a student's extra time, or one addition of time during an exam. */
  examMinutes: 7 * 24 * 60,
  accessCodeChars: 100,
  /** By one student at one assignment, in five minutes. */
  accessCodeTries: 10,
  /** The files that one student's attempts at one exercise keep, together. */
  attemptBytes: 256 * MIB,
  courseSections: 500,
  sectionNameChars: 200,
  /** In one row of a roster. */
  rowSections: 20,
  rubricItems: 100,
  rubricPoints: 1_000,
  /** A remark, a comment, or a request for a second look. */
  feedbackChars: 4_000,
  /** On one attempt. */
  lineComments: 200,
  /** By one student, at one exercise. */
  secondLooks: 3,
  /** A larger file of an attempt is downloaded, and not shown. */
  shownBytes: 512 * KIB,
  shownLines: 5_000,
  studentSandboxes: 3,
  lmsPlatforms: 100,
  lmsSites: 20,
  lmsDeployments: 1_000,
  lmsIdChars: 255,
  lmsUrlChars: 500,
  /** An opaque value that an LMS sends, and expects back unchanged. */
  lmsHintChars: 8_000,
  pickedAssignments: 100,
  lmsPairsAtOnce: 500,
  // One call to an LMS, and one list that it gives in pages.
  lmsCallSeconds: 15,
  lmsAnswerBytes: 16 * MIB,
  lmsListPages: 1_000,
  lmsListItems: 20_000,
  namedTokens: 50,
  tokenNameChars: 100,
  tokenDays: 366,
  handNoteChars: 500,
  /** One terminal recording, as an asciicast. */
  recordingBytes: 8 * MIB,
  // One user's, on one API process.
  requestsAtOnce: 500,
  /** Uploads and downloads. More wait their turn. */
  transfersAtOnce: 4,
  /** Event streams and terminals: enough for many tabs. */
  streamsAtOnce: 100,
} as const;

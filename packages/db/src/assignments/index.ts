export { listAttempts, withResultHeld } from "./attempt-list.ts";
export { type Attempt, latestAttempt, markedResultOf, recordAttempt } from "./attempts.ts";
export {
  type AssignmentActor,
  changeAssignment,
  createAssignment,
  deleteAssignment,
  requireAssignment,
} from "./changes.ts";
export { publishDrafts, shiftDrafts } from "./drafts.ts";
export * from "./earlier-attempts.ts";
export { previewChange } from "./effects.ts";
export { listExtensions, setExtension } from "./extensions.ts";
export { listAssignments } from "./list.ts";
export { listMarks } from "./marks.ts";
export { openVariantsOf } from "./open-work.ts";
export { studentsExpected } from "./openings.ts";
export * from "./regrades.ts";
export { sessionsPastShare } from "./sandbox-share.ts";
export { requirePracticeOffered, requireStillOpen, requireTimeLeft } from "./still-open.ts";
export * from "./variants.ts";
export { heldAssignments, requireAttemptLeft, requireHints, workLimits } from "./work-limits.ts";

export { listAttempts } from "./attempt-list.ts";
export { type Attempt, latestAttempt, recordAttempt } from "./attempts.ts";
export {
  type AssignmentActor,
  changeAssignment,
  createAssignment,
  deleteAssignment,
  requireAssignment,
} from "./changes.ts";
export { listExtensions, setExtension } from "./extensions.ts";
export { listAssignments } from "./list.ts";
export { listMarks } from "./marks.ts";
export { studentsExpected } from "./openings.ts";
export * from "./regrades.ts";
export { sessionsPastShare } from "./sandbox-share.ts";
export { requireStillOpen } from "./still-open.ts";
export * from "./variants.ts";

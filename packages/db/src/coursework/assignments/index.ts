export {
  type AssignmentActor,
  changeAssignment,
  createAssignment,
  deleteAssignment,
  requireAssignment,
} from "./changes.ts";
export { publishDrafts, shiftDrafts } from "./drafts.ts";
export { previewChange } from "./effects.ts";
export { listExtensions, setExtension } from "./extensions.ts";
export { listAssignments } from "./list.ts";
export { listOpenings, type Opening } from "./openings.ts";
export { listOwnTerms, type OwnTerms } from "./own-terms.ts";
export { requirePracticeOffered, requireStillOpen } from "./still-open.ts";

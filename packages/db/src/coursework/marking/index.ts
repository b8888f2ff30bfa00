export { type AssignedAttempt, earlierWork, requireAttempt } from "./attempts.ts";
export type { Marker } from "./audit.ts";
export {
  askForSecondLook,
  readFeedback,
  readFeedbackForStaff,
  unreleasedAssignments,
} from "./feedback.ts";
export { changeGrade, recordGradeExport } from "./grade-changes.ts";
export {
  type AssignedExercise,
  type HandedInWork,
  listHandedIn,
  requireAssigned,
} from "./handed-in.ts";
export { type AttemptMarker, holdNextWork, holdWork, letGoOfWork } from "./holds.ts";
export { addLineComment, deleteLineComment } from "./line-comments.ts";
export { readWork, saveMarking } from "./markings.ts";
export { readQueue, summariseMarking } from "./queue.ts";
export { addRubricItem, changeRubric, changeRubricItem, deleteRubricItem } from "./rubrics.ts";
export { answerSecondLook } from "./second-looks.ts";
export { recordStart, startBefore } from "./starts.ts";

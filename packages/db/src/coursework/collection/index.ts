export { finishCollection, recordCollectionFault } from "./record.ts";
export {
  type Collection,
  claimCollection,
  endSessionsOutOfTime,
  holdCollection,
  isBeforeDeadline,
  keepLiveState,
  sessionsNearDeadline,
  sessionsOnAssignment,
} from "./waiting.ts";
export { sameAttempt, workAtDeadline } from "./work.ts";

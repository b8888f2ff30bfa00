export { finishCollection, recordCollectionFault } from "./record.ts";
export {
  type Collection,
  claimCollection,
  endSessionsOutOfTime,
  holdCollection,
  keepLiveState,
  sessionsNearDeadline,
  sessionsOnAssignment,
} from "./waiting.ts";
export { workAtDeadline } from "./work.ts";

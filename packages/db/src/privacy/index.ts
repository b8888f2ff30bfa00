export { eraseStudent } from "./erasure.ts";
export {
  listRecordKeepers,
  listWorkspaceRecords,
  readEnrolment,
  readHistory,
} from "./records.ts";
export { applyRetention, changeRetention, readRetention } from "./retention.ts";

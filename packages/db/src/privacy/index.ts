export { eraseStudent } from "./erasure.ts";
export {
  listRecordKeepers,
  listWorkspaceRecords,
  readEnrolment,
  readHistory,
  type WorkspaceRecord,
} from "./records.ts";
export { applyRetention, changeRetention, readRetention } from "./retention.ts";

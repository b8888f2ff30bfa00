export { deleteAccount } from "./account-deletion.ts";
export { deleteCourse } from "./course-deletion.ts";
export { eraseStudent } from "./erasure.ts";
export {
  listRecordKeepers,
  listWorkspaceRecords,
  readAccountDetails,
  readEnrolment,
  readHistory,
  requireRecordsOf,
} from "./records.ts";
export { applyRetention, changeRetention, readRetention } from "./retention.ts";

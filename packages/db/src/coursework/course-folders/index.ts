export * from "./assignments.ts";
export {
  changeOutline,
  type FolderRecord,
  lockFolderRecord,
  readOutline,
  saveFolderRecord,
} from "./record.ts";
export { assumeProven } from "./trial.ts";

export { absentStudents } from "./absent.ts";
export * from "./builds.ts";
export * from "./ceiling.ts";
export * from "./good-builds.ts";
export * from "./named-by.ts";
export { environmentsToBuild, environmentsToKeep, practiceEnvironments } from "./needed.ts";
export { namedEnvironment, workspaceEnvironment } from "./of-session.ts";
export {
  listOwnEnvironments,
  type OwnEnvironment,
  removeEnvironment,
  saveEnvironment,
} from "./own.ts";
export * from "./practice.ts";

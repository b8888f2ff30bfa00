export { listAudit, readAudit } from "./audit-list.ts";
export * from "./history.ts";
export * from "./lab-activity.ts";
export * from "./lab-load.ts";
export { findLastPlace, listPastCommands, readInnerGuardrails } from "./past-commands.ts";

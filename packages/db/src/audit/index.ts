export { appendAudit } from "./chain.ts";
export { listAudit, readAudit } from "./list.ts";
export { findLastPlace, listPastCommands, readInnerGuardrails } from "./past-commands.ts";
export { reviewAudit } from "./reviews.ts";
export { type AuditHead, listAuditedCourses, verifyAudit } from "./verify.ts";

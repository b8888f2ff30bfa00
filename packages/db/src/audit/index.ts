export { appendAudit } from "./chain.ts";
export { reviewAudit } from "./reviews.ts";
export { type AuditHead, listAuditedCourses, verifyAudit } from "./verify.ts";

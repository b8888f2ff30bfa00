export { listAttempts, withResultHeld } from "./attempt-list.ts";
export { type Attempt, latestAttempt, markedResultOf, recordAttempt } from "./attempts.ts";
export * from "./earlier-attempts.ts";
export { openVariantsOf } from "./open-work.ts";
export * from "./regrades.ts";
export * from "./variants.ts";
export { heldAssignments, workLimits } from "./work-limits.ts";
export * from "./work-trail.ts";

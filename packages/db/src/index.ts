export * from "./accounts/index.ts";
export * from "./assignments/index.ts";
export * from "./audit/index.ts";
export * from "./backup/index.ts";
export * from "./collection/index.ts";
export { connect, type Db, migrate } from "./connection.ts";
export * from "./course-folders/index.ts";
export * from "./courses/index.ts";
export * from "./environments/index.ts";
export * from "./exams/index.ts";
export * from "./exercises/index.ts";
export * from "./grades/index.ts";
export * from "./guardrails/index.ts";
export * from "./history/index.ts";
export * from "./insight/index.ts";
export { labId, readLabValue, writeLabValue } from "./lab.ts";
export * from "./lessons/index.ts";
export { toPage } from "./lists.ts";
export * from "./live/index.ts";
export { loggable } from "./loggable.ts";
export * from "./lti/index.ts";
export * from "./marking/index.ts";
export * from "./model/index.ts";
export * from "./practice/index.ts";
export * from "./privacy/index.ts";
export * from "./recordings/index.ts";
export { resealKeys, type SealedUse } from "./secrets/resealing.ts";
export { openKey, sealKey } from "./secrets/sealing.ts";
export * from "./sections/index.ts";
export * from "./sessions/approvals.ts";
export * from "./sessions/leases.ts";
export { appendEvent, type Lease, LeaseLost, listEvents, recentEvents } from "./sessions/log.ts";
export { messagesLeft } from "./sessions/quota.ts";
export {
  findSession,
  openSession,
  queuePlace,
  requestStop,
  type Session,
  type UnheldState,
  type WorkspaceOwner,
  wakeSession,
} from "./sessions/sessions.ts";
export { endStalledTransactions } from "./sessions/stalled-transactions.ts";
export * from "./sessions/terminals.ts";
export * from "./sessions/turns.ts";
export {
  askToDrain,
  findWorker,
  listWorkers,
  liveWorkers,
  registerWorker,
  renewWorker,
  vacancies,
  type WorkerReport,
  type WorkerStatus,
} from "./sessions/workers.ts";
export * from "./similarity/index.ts";
export * from "./status/activity.ts";
export * from "./status/index.ts";
export * from "./story/index.ts";
export * from "./workspaces/changes.ts";
export * from "./workspaces/snapshots.ts";

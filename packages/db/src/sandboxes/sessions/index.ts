export * from "./approvals.ts";
export { messagesLeft } from "./daily-message-quota.ts";
export * from "./leases.ts";
export { appendEvent, type Lease, LeaseLost, listEvents, recentEvents } from "./log.ts";
export { sessionsPastShare } from "./sandbox-quota.ts";
export {
  findSession,
  openSession,
  queuePlace,
  requestStop,
  type Session,
  type UnheldState,
  type WorkspaceOwner,
  wakeSession,
} from "./sessions.ts";
export { endStalledTransactions } from "./stalled-transactions.ts";
export * from "./terminals.ts";
export * from "./turns.ts";
export { isWorkerNameInUse } from "./worker-name.ts";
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
} from "./workers.ts";

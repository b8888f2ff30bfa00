import { setTimeout as sleep } from "node:timers/promises";
import {
  endSessionsOutOfTime,
  isBeforeDeadline,
  keepLiveState,
  requireVariant,
  sessionsNearDeadline,
} from "@shellyard/db";
import type { LiveState } from "@shellyard/exercises";
import { liveStateOf } from "../marking/checker.ts";
import type { Services } from "../services/services.ts";
import type { SessionContext } from "../session-context/session-context.ts";

/** Longer than the pause between two polls, so that no deadline is missed between them. */
const LOOK_AHEAD_SECONDS = 3;
/** A save that is stored after the deadline does not count, so the last one begins this early. */
const LAST_SAVE_MS = 500;

/** Saves a sandbox's files now, and returns what a snapshot cannot hold. */
export async function saveWork(context: SessionContext): Promise<LiveState> {
  const { services, session, sandbox, workspace } = context;
  const readLiveState = async () =>
    liveStateOf(sandbox, await requireVariant(services.db, session.workspaceId));
  const [live] = await Promise.all([readLiveState(), workspace.save()]);
  return live;
}

/** A sandbox that goes before the deadline takes its processes along, so they count as they are now. */
export async function keepPartingState({
  services,
  session,
  sandbox,
}: SessionContext): Promise<void> {
  const { db } = services;
  const { assignmentId, workspaceId } = session;
  if (!assignmentId || !(await isBeforeDeadline(db, workspaceId))) return;
  const live = await liveStateOf(sandbox, await requireVariant(db, workspaceId));
  await keepLiveState(db, workspaceId, live);
}

/** Saves each of this worker's sandboxes just before its deadline, and ends those out of time. */
export class Deadlines {
  readonly #services: Services;
  readonly #find: (sessionId: string) => SessionContext | undefined;
  readonly #awaited = new Set<string>();

  constructor(services: Services, find: (sessionId: string) => SessionContext | undefined) {
    this.#services = services;
    this.#find = find;
  }

  async poll(): Promise<void> {
    const { db, bus, name, report } = this.#services;
    for (const { sessionId, at } of await sessionsNearDeadline(db, name, LOOK_AHEAD_SECONDS)) {
      if (this.#awaited.has(sessionId)) continue;
      this.#awaited.add(sessionId);
      this.#saveBefore(sessionId, at)
        .catch(report)
        .finally(() => this.#awaited.delete(sessionId));
    }
    for (const id of await endSessionsOutOfTime(db)) bus.news.publish(id, { kind: "logged" });
  }

  async #saveBefore(sessionId: string, at: Date): Promise<void> {
    const msLeft = (): number => at.getTime() - Date.now();
    await sleep(Math.max(0, msLeft() - LAST_SAVE_MS));
    const context = this.#find(sessionId);
    // If this process stalled past the deadline, saving now would count late work as on time.
    if (!context || msLeft() < 0) return;
    await keepLiveState(this.#services.db, context.session.workspaceId, await saveWork(context));
  }
}

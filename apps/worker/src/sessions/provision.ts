import {
  findSession,
  type HeldSession,
  type Lease,
  LeaseLost,
  markReady,
  readCeiling,
  reclaimSession,
  recordStart,
  releaseSession,
  type Session,
} from "@shellyard/db";
import { GradingError } from "@shellyard/exercises";
import { withLargestDisk } from "@shellyard/rules";
import { restoreMachines, type Sandbox, SandboxError } from "@shellyard/sandbox";
import { environmentOf } from "../environments/of-session.ts";
import { exerciseStart } from "../exercises/exercise-start.ts";
import { freshStart } from "../exercises/fresh-start.ts";
import { serveLabCommand } from "../exercises/lab-command.ts";
import { Journal } from "../journal/journal.ts";
import { faultFor } from "../marking/checker.ts";
import type { Services } from "../services/services.ts";
import { createSessionContext, type SessionContext } from "../session-context/session-context.ts";
import { firstDirectory, reopenTerminals } from "../terminal/reopen.ts";
import { hasShellSettings } from "../workspace/saved-workspace.ts";
import { mayStart, type Reserve } from "./may-start.ts";

/** A new sandbox that holds the student's files. If there can be none, the session says why. */
export async function provision(
  services: Services,
  lease: Lease,
  reserve: Reserve,
  { needsLargerDisk = false } = {},
): Promise<SessionContext | undefined> {
  const { db, host, report } = services;
  const journal = new Journal(services, lease);
  let session: Session | undefined;
  let sandbox: Sandbox | undefined;
  try {
    session = await sessionOf(services, lease);
    const makeStart = await freshStart(services, session, journal);
    const usual = await environmentOf(db, session.id);
    const environment = needsLargerDisk ? withLargestDisk(usual, await readCeiling(db)) : usual;
    if (!(await mayStart(services, journal, environment, reserve))) return undefined;
    const start = await makeStart?.();
    sandbox = await host.take(environment);
    const context = createSessionContext(services, session, journal, sandbox);
    if (start) {
      const { snapshot, boots, directory, secrets } = start;
      const wasHalted = await restoreMachines(sandbox, snapshot, { boots });
      if (wasHalted || hasShellSettings(snapshot.manifest) || directory !== sandbox.terminal.cwd) {
        await sandbox.terminal.restart(directory);
      }
      await context.workspace.withSaved(({ id }) =>
        recordStart(db, lease, { snapshotId: id, secrets }),
      );
    } else {
      const needsShell = await context.workspace.restore(() =>
        exerciseStart(services, context.session),
      );
      const cwd = firstDirectory(session);
      if (needsShell || cwd !== sandbox.terminal.cwd) {
        await sandbox.terminal.restart(cwd);
      }
    }
    await reopenTerminals(sandbox.terminals, session, start?.directory);
    await context.directory.follow();
    return context;
  } catch (error) {
    await sandbox?.destroy().catch(report);
    // The saved files came from an environment with a larger disk. Retry with one, or the student
    // could never start.
    if (isTooLarge(error) && !needsLargerDisk && !session?.exercise) {
      return provision(services, lease, reserve, { needsLargerDisk: true });
    }
    report(error);
    const reason = `The sandbox could not start. ${causeOf(error, session)}`;
    // If this worker's Docker is down, queue the session again, since another worker may be able to
    // start it.
    const state = (await services.engine.check()) ? "suspended" : "queued";
    await journal.write(() => releaseSession(db, lease, state, reason));
    return undefined;
  }
}

/**
 * Adopts the sandbox that this worker left running before it restarted. If it is gone, the session
 * is queued again.
 */
export async function recover(
  services: Services,
  earlier: HeldSession,
): Promise<SessionContext | undefined> {
  const { db, host } = services;
  const lease = await reclaimSession(db, earlier);
  const journal = new Journal(services, lease);
  const session = await sessionOf(services, lease);
  const sandbox =
    earlier.containerId && (await host.adopt(earlier.containerId).catch(() => undefined));
  if (sandbox) {
    const context = createSessionContext(services, session, journal, sandbox);
    sandbox.terminals.select(session.terminal);
    // Nothing has been saved while the worker was away.
    await context.workspace.save().catch(services.report);
    await context.directory.follow();
    return context;
  }

  const reason = "The sandbox was lost. Your files come back as last saved.";
  await journal.write(() => releaseSession(db, lease, "queued", reason));
  return undefined;
}

export function announceReady(context: SessionContext): Promise<void> {
  const { services, journal, sandbox } = context;
  serveLabCommand(context);
  return journal.write(() =>
    markReady(services.db, journal.lease, sandbox.id, sandbox.environment),
  );
}

function isTooLarge(error: unknown): boolean {
  return error instanceof SandboxError && ["disk-full", "too-large"].includes(error.code);
}

function causeOf(error: unknown, session: Session | undefined): string {
  if (error instanceof GradingError && session) return faultFor(session, error);
  return error instanceof SandboxError ? error.message : "The fault is on our side.";
}

async function sessionOf({ db }: Services, { sessionId }: Lease): Promise<Session> {
  const session = await findSession(db, sessionId);
  if (!session) throw new LeaseLost(sessionId);
  return session;
}

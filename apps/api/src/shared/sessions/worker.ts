import {
  recentEvents,
  requestStop,
  type Session,
  sessionsPastShare,
  wakeSession,
} from "@shellyard/db";
import { EXERCISE_LIMITS } from "@shellyard/exercises/format";
import { type CallInput, type CallName, type CallOutput, LabError } from "@shellyard/protocol";
import type { Lab } from "../lab/lab.ts";
import { reread, waitFor } from "./waiting.ts";
import { watchWorkerChange } from "./worker-change.ts";

const READY_SECONDS = 30;
const STOP_SECONDS = 15;
const MOVE_SECONDS = 5;
/** The calls that do no harm if a first try that went unanswered did take effect. */
const REPEATABLE: CallName[] = [
  "listFiles",
  "readFile",
  "writeFile",
  "saveFolder",
  "explain",
  "unsaved",
  "reset",
];

/** Tells a session's viewers and its worker that something has been written for it. */
export function announce({ bus }: Lab, session: Pick<Session, "id" | "state" | "worker">): void {
  bus.news.publish(session.id, { kind: "logged" });
  if (session.state === "queued") bus.jobs.start(session.id);
  else if (session.worker) bus.jobs.attend(session.worker, session.id);
}

/** Queues a session for a sandbox, and suspends its owner's others that exceed their share. */
export async function joinQueue(lab: Lab, session: Session): Promise<void> {
  announce(lab, session);
  for (const id of await sessionsPastShare(lab.db, session)) {
    await requestStop(lab.db, id, "suspended");
    announce(lab, await reread(lab, { id }));
  }
}

/** The session once any stop that was asked for is over, or as it is if that takes too long. */
export function afterStop(lab: Lab, session: Session): Promise<Session> {
  return waitFor(lab, session, STOP_SECONDS, ({ stopAs }) => stopAs === null);
}

/** Puts a session back in the queue if it is suspended, or is about to be. */
export async function wake(lab: Lab, given: Session): Promise<Session> {
  const session = await afterStop(lab, given);
  if (session.state !== "suspended") return session;
  await wakeSession(lab.db, session.id);
  const woken = await reread(lab, session);
  await joinQueue(lab, woken);
  return woken;
}

/** Puts a question to a session's worker, first waking the session and waiting until it is ready. */
export async function askWorker<Name extends CallName>(
  lab: Lab,
  given: Session,
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  const ask = async (held: Session & { worker: string }): Promise<CallOutput<Name>> => {
    using change = watchWorkerChange(lab, held);
    const call = { sessionId: held.id, name, input };
    return await lab.bus.calls.ask(held.worker, call, change.signal);
  };
  const session = await whenReady(lab, given);
  try {
    return await ask(session);
  } catch (error) {
    const unanswered = error instanceof LabError && error.code === "unavailable";
    if (!unanswered || !REPEATABLE.includes(name)) throw error;
    // The session may have been moving to another worker, so retry once if it has.
    const moved = await waitFor(lab, session, MOVE_SECONDS, ({ epoch }) => epoch > session.epoch);
    if (moved.epoch === session.epoch) throw error;
    return ask(await whenReady(lab, moved));
  }
}

async function whenReady(lab: Lab, given: Session): Promise<Session & { worker: string }> {
  const settled = ({ state }: Session): boolean => state !== "queued" && state !== "starting";
  let session = await waitFor(lab, await wake(lab, given), READY_SECONDS, settled);
  // It has its sandbox by now, and may be waiting for an exercise's set-up.
  if (session.state === "starting") {
    session = await waitFor(lab, session, EXERCISE_LIMITS.scriptSeconds, settled);
  }
  const { state, worker } = session;
  if (state !== "ready" || !worker) throw await whyNotReady(lab, session);
  return { ...session, worker };
}

async function whyNotReady({ db }: Lab, { id, state }: Session): Promise<LabError> {
  if (state === "ended")
    return new LabError("conflict", "This session has ended. Start a new one.");
  const [latest] = await recentEvents(db, id, { limit: 1, types: ["session.state"] });
  const reason = latest?.type === "session.state" ? latest.data.reason : undefined;
  const otherwise = `Your sandbox is not ready: it is ${state}. Try again in a moment.`;
  return new LabError("unavailable", reason ?? otherwise);
}

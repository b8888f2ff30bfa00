import type { News } from "@shellyard/bus";
import { findSession, type Session } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import type { Lab } from "../lab/lab.ts";
import { restarting } from "../lab/viewers.ts";

/** How often Postgres is asked when no news comes. */
const POLL_MS = 1_000;

export async function reread({ db }: Lab, { id }: { id: string }): Promise<Session> {
  const session = await findSession(db, id);
  if (!session) throw new LabError("not_found", "This session has been erased.");
  return session;
}

export function mayChangeState(news: News): boolean {
  return news.kind === "logged" || (news.kind === "event" && news.event.type === "session.state");
}

/** The session once it meets a condition, or as it stands when the time is up. */
export async function waitFor(
  lab: Lab,
  given: Session,
  seconds: number,
  condition: (session: Session) => boolean,
): Promise<Session> {
  if (condition(given)) return given;
  const deadline = Date.now() + seconds * 1_000;
  let changed = Promise.withResolvers<void>();
  const poll = setInterval(() => changed.resolve(), POLL_MS);
  const unsubscribe = await lab.bus.news.subscribe(given.id, (news) => {
    if (mayChangeState(news)) changed.resolve();
  });
  try {
    while (!lab.closing.aborted) {
      changed = Promise.withResolvers();
      const session = await reread(lab, given);
      if (condition(session) || Date.now() >= deadline) return session;
      await changed.promise;
    }
    throw restarting();
  } finally {
    clearInterval(poll);
    unsubscribe();
  }
}

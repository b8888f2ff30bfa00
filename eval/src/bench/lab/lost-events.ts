import { isDeepStrictEqual } from "node:util";
import type { Page, SessionEvent } from "@shellyard/protocol";
import type { Session } from "./session.ts";

/** A session, and how much its student has done in it. */
export interface Activity {
  session: Session;
  commands: number;
  turns: number;
}

/** Holds the stored log to what the student did, and the stream to the stored log. */
export async function lostEvents({ session, commands, turns }: Activity): Promise<number> {
  const stored: SessionEvent[] = [];
  for (let more = true; more; ) {
    const path = `${session.path}/events?after=${stored.at(-1)?.seq ?? 0}`;
    const { items } = await session.person.call<Page<SessionEvent>>("GET", path);
    stored.push(...items);
    more = items.length > 0;
  }
  const offBy = (expected: number, fits: (event: SessionEvent) => boolean) =>
    Math.abs(expected - stored.filter(fits).length);
  const ranBy = (actor: string) => (event: SessionEvent) =>
    event.type === "command.finished" && event.data.actor === actor;
  const astray = stored.filter(
    (event, index) => event.seq !== index + 1 || !isDeepStrictEqual(event, session.events[index]),
  );
  return (
    astray.length +
    offBy(commands, ranBy("student")) +
    offBy(turns, ranBy("tutor")) +
    offBy(turns, ({ type }) => type === "policy.decision") +
    offBy(turns, ({ type }) => type === "turn.ended")
  );
}

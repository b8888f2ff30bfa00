import type { LiveSignal, SessionEvent } from "@shellyard/protocol";
import type { Channels, Unsubscribe } from "./channels.ts";

/** A session's news. `logged` says only that the log has grown, and is worth reading. */
export type News =
  | { kind: "event"; event: SessionEvent }
  | { kind: "logged" }
  | { kind: "live"; signal: LiveSignal };

export interface SessionNews {
  publish(sessionId: string, news: News): void;
  subscribe(sessionId: string, listener: (news: News) => void): Promise<Unsubscribe>;
}

export function sessionNews(channels: Channels): SessionNews {
  return {
    publish: (sessionId, news) => void channels.publish(`news:${sessionId}`, news),
    subscribe: (sessionId, listener) => channels.subscribe(`news:${sessionId}`, listener),
  };
}

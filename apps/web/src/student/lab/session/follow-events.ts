import { type LiveSignal, retryDelay, type SessionEvent } from "@shellyard/protocol";
import { eventsUrl } from "../../../shared/api/client.ts";

export type SessionUpdate = SessionEvent | LiveSignal;

interface UpdateHandlers {
  onUpdates(batch: SessionUpdate[]): void;
  /** The stream broke or came back, so live signals may have been missed. */
  onGap(): void;
}

/** A long log arrives all at once, and should be drawn once. */
const BATCH_MS = 16;

/** Follows a session's log from its start, across dropped connections. Returns a way to stop. */
export function followEvents(sessionId: string, handlers: UpdateHandlers): () => void {
  let source: EventSource;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let flush: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let lastSeq = 0;
  const batch: SessionUpdate[] = [];

  const receive = ({ data }: MessageEvent<string>): void => {
    const update: SessionUpdate = JSON.parse(data);
    if ("seq" in update) lastSeq = update.seq;
    if (batch.push(update) === 1)
      flush = setTimeout(() => handlers.onUpdates(batch.splice(0)), BATCH_MS);
  };
  const connect = (): void => {
    source = new EventSource(eventsUrl(sessionId, lastSeq));
    source.addEventListener("message", receive);
    source.addEventListener("live", receive);
    source.onopen = () => {
      if (failures > 0) handlers.onGap();
      failures = 0;
    };
    // EventSource would retry by itself, but gives up for good at a proxy's first error page.
    source.onerror = () => {
      source.close();
      handlers.onGap();
      retry = setTimeout(connect, retryDelay(failures++));
    };
  };

  connect();
  return () => {
    source.close();
    clearTimeout(retry);
    clearTimeout(flush);
  };
}

import type { LiveSignal, SessionEvent } from "@shellyard/protocol";
import { createParser } from "eventsource-parser";
import type { Lab } from "../api/client.ts";
import { isTransient, Outage } from "../api/outage.ts";

/**
 * Three of the lab's keep-alive intervals. A connection that is lost while a laptop sleeps raises
 * no error.
 */
const SILENCE_MS = 45_000;

export type News = SessionEvent | LiveSignal | { type: "connection"; lost: boolean };

/**
 * Passes on a session's events, each once and in order, across dropped connections. It ends only
 * by throwing: when `signal` aborts, when access is lost, or when the lab stays away.
 */
export async function followEvents(
  { api }: Lab,
  from: { id: string; after: number },
  onNews: (news: News) => void,
  signal: AbortSignal,
): Promise<never> {
  const outage = new Outage();
  let { after } = from;

  const listen = async (): Promise<void> => {
    const silence = new AbortController();
    using timer = setTimeout(() => silence.abort(), SILENCE_MS);
    const { body } = await api.sessions[":id"].events.$get(
      { param: { id: from.id }, query: { after, live: "true" } },
      {
        headers: { Accept: "text/event-stream" },
        init: { signal: AbortSignal.any([signal, silence.signal]) },
      },
    );
    if (outage.ongoing) onNews({ type: "connection", lost: false });
    outage.end();
    const parser = createParser({
      onEvent({ data }) {
        const news: News = JSON.parse(data);
        if ("seq" in news) after = news.seq;
        onNews(news);
      },
    });
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      timer.refresh();
      parser.feed(text);
    }
  };

  for (;;) {
    const failure = await listen().catch((error: unknown) => error);
    signal.throwIfAborted();
    if (!outage.ongoing && isTransient(failure)) onNews({ type: "connection", lost: true });
    await outage.wait(failure, signal);
  }
}

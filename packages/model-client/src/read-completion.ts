import { APIError } from "openai";
import { _iterSSEMessages as serverEvents } from "openai/core/streaming";
import { CompletionBuilder } from "./completion.ts";
import { ModelError } from "./model-error.ts";

export interface Patience {
  /** A model may have to load, read the whole prompt, and think in silence. */
  firstTokenMs: number;
  betweenTokensMs: number;
  totalMs: number;
}

/**
 * Sends a request and reads the reply, streamed or whole. The client's own time limit stops
 * counting once the headers arrive, so the clocks are kept here.
 */
export async function readCompletion(
  send: (stalled: AbortSignal) => Promise<Response>,
  patience: Patience,
  onGrowth: (reply: CompletionBuilder) => void,
): Promise<CompletionBuilder> {
  const stall = new AbortController();
  const giveUpAfter = (ms: number) => setTimeout(() => stall.abort(), ms);
  const total = giveUpAfter(patience.totalMs);
  let silence = giveUpAfter(patience.firstTokenMs);
  const reply = new CompletionBuilder();
  try {
    for await (const data of chunksOf(await send(stall.signal))) {
      if (data === "[DONE]") {
        if (reply.hasBegun) reply.finishReason ??= "stop";
        break;
      }
      const chunk = JSON.parse(data || "{}");
      if (chunk?.error) throw new APIError(undefined, chunk.error, undefined, undefined);
      reply.add(chunk);
      if (!reply.hasBegun) continue;
      clearTimeout(silence);
      silence = giveUpAfter(patience.betweenTokensMs);
      onGrowth(reply);
    }
  } catch (error) {
    if (!stall.signal.aborted) throw error;
  } finally {
    clearTimeout(total);
    clearTimeout(silence);
  }
  if (reply.finishReason && !/error|insufficient/i.test(reply.finishReason)) return reply;
  if (stall.signal.aborted) throw new ModelError("stalled");
  throw new ModelError("server-fault", "Its reply ended before it was complete.");
}

/** The client's own `Stream` hides `[DONE]`, which is some servers' only sign of a whole reply. */
async function* chunksOf(response: Response): AsyncGenerator<string> {
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("html")) throw new ModelError("wrong-address", "It answers with a web page.");
  if (/\bjson/.test(type)) return yield await response.text();
  for await (const { data } of serverEvents(response, new AbortController())) yield data;
}

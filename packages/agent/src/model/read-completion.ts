import { Stream } from "openai/streaming";
import type { CallOptions, Completion } from "./chat.ts";
import { CompletionBuilder } from "./completion.ts";
import { ModelError } from "./model-error.ts";

export interface Patience {
  /** A local model may have to load, and then read the whole prompt. */
  firstTokenMs: number;
  betweenTokensMs: number;
  totalMs: number;
}

/**
 * Sends a request and reads the reply, streamed or whole. The client's own time limit stops
 * counting once the headers arrive, so the clocks are kept here.
 */
export async function readCompletion(
  send: (signal: AbortSignal) => Promise<Response>,
  patience: Patience,
  { signal, onText }: CallOptions,
): Promise<Completion> {
  const stall = new AbortController();
  const giveUpAfter = (ms: number) => setTimeout(() => stall.abort(), ms);
  const total = giveUpAfter(patience.totalMs);
  let silence = giveUpAfter(patience.firstTokenMs);
  const builder = new CompletionBuilder();
  try {
    const response = await send(AbortSignal.any([stall.signal, ...(signal ? [signal] : [])]));
    const whole = response.headers.get("content-type")?.includes("application/json");
    const chunks = whole
      ? [await response.json()]
      : Stream.fromSSEResponse(response, new AbortController());
    for await (const chunk of chunks) {
      clearTimeout(silence);
      silence = giveUpAfter(patience.betweenTokensMs);
      builder.add(chunk);
      onText?.(builder.text);
    }
  } catch (error) {
    if (!stall.signal.aborted) throw error;
  } finally {
    clearTimeout(total);
    clearTimeout(silence);
  }
  // An abort and an early end both leave the loop without an exception.
  signal?.throwIfAborted();
  if (builder.finishReason) return builder.build();
  throw stall.signal.aborted
    ? new ModelError("stalled")
    : new ModelError("server-fault", "Its reply ended before it was complete.");
}

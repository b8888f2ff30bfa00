import type { Message } from "@shellyard/model-client";
import { type Conversation, type Extent, toMessages } from "./messages.ts";
import { estimateTokens } from "./tokens.ts";

export interface Fitted {
  messages: Message[];
  /** What had to go that the student would expect the model to know. */
  leftOut?: "earlier-turns" | "part-of-request" | undefined;
}

const SMALLEST_PART = 40;
const TOKENS_AROUND_A_MESSAGE = 6;

/** The fullest messages that fit in `room` tokens. The rules, the task and the request always stay. */
export function fit(conversation: Conversation, room: number): Fitted {
  const { pastTurns, request } = conversation.prompt;
  let fitted: Fitted = { messages: [] };
  for (const extent of extents(conversation, room)) {
    fitted = { messages: toMessages(conversation, extent) };
    if (extent.pastTurns < pastTurns.length) fitted.leftOut = "earlier-turns";
    if (estimateTokens(request) > extent.requestSize) fitted.leftOut = "part-of-request";
    if (sizeOf(fitted.messages) <= room) break;
  }
  return fitted;
}

export function sizeOf(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => {
    const { content } = message;
    const calls = "tool_calls" in message ? JSON.stringify(message.tool_calls) : "";
    const text = typeof content === "string" ? content : JSON.stringify(content ?? "");
    return sum + TOKENS_AROUND_A_MESSAGE + estimateTokens(text + calls);
  }, 0);
}

/** Ever smaller extents, giving up first what is missed least. */
function* extents({ prompt, rounds }: Conversation, room: number): Generator<Extent> {
  const extent: Extent = {
    examples: prompt.examples.length,
    pastTurns: prompt.pastTurns.length,
    rounds: rounds.length,
    partSize: Math.min(Math.floor(room / 5), prompt.partSize),
    requestSize: room,
  };
  function* halve(field: keyof Extent, least: number): Generator<Extent> {
    while (extent[field] > least) {
      extent[field] = Math.max(least, Math.floor(extent[field] / 2));
      yield extent;
    }
  }
  yield extent;
  yield* halve("pastTurns", 1);
  yield* halve("partSize", SMALLEST_PART * 4);
  yield* halve("examples", 0);
  yield* halve("pastTurns", 0);
  yield* halve("rounds", 1);
  yield* halve("partSize", SMALLEST_PART);
  yield* halve("requestSize", SMALLEST_PART);
}

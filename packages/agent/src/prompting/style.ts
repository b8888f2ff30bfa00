import type { ChatRequest, Message } from "../model/chat.ts";
import type { Expectation, ToolCall } from "../proposer.ts";

/** A way of asking a model for the next step. */
export interface Style {
  name: "native" | "json";
  /** Whether the model gets a worked example with each request, and is reminded of the request. */
  coached: boolean;
  /** The rules and then the examples. Identical for every call, so that a server can keep it. */
  opening: readonly Message[];
  fields(expects?: Expectation): Omit<ChatRequest, "messages">;
  /** Calls that the model made, each with its result. `id` is unique in the conversation. */
  exchange(calls: readonly AnsweredCall[], text?: string): Message[];
  reply(text: string): Message;
}

export interface AnsweredCall {
  id: string;
  call: ToolCall;
  /** The shell command that the call stands for. */
  command: string;
  result: string;
}

import type OpenAI from "openai";

export type Message = OpenAI.ChatCompletionMessageParam;

/** The server is sent these fields as they are given, less any that it has rejected. */
export type ChatRequest = Pick<
  OpenAI.ChatCompletionCreateParams,
  "messages" | "tools" | "response_format" | "temperature" | "max_tokens"
>;

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Hears all the student's text so far, each time that it changes. It may also shrink. */
  onText?: ((text: string) => void) | undefined;
  /** Hears 1 when the call is next, and 0 when a call that had to wait begins. */
  onQueuePlace?: ((place: number) => void) | undefined;
  /** Nobody is waiting: the call may take minutes, and starts again if another call needs room. */
  background?: boolean | undefined;
}

export interface TokenUse {
  promptTokens: number;
  completionTokens: number;
}

/** A tool call in the protocol's shape, with any fields of the provider's own. */
export interface WireCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
  [field: string]: unknown;
}

export interface Completion {
  /** As it came, with the model's thinking, to be sent back for the rest of the turn. */
  message: OpenAI.ChatCompletionAssistantMessageParam;
  /** What is meant for the student. */
  text: string;
  calls: WireCall[];
  /** Unless it is `complete`, the text and the calls may be unfinished. */
  ending: "complete" | "cut-short" | "filtered";
  /** Absent when the server does not count. */
  usage?: TokenUse | undefined;
}

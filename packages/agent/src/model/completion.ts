import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Completion, TokenUse, WireCall } from "./chat.ts";

const CallDelta = z.looseObject({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
});
const Delta = z.object({ content: z.string().nullish(), tool_calls: z.array(CallDelta).nullish() });
const Choice = z.object({
  delta: Delta.nullish(),
  message: Delta.nullish(),
  finish_reason: z.string().nullish(),
});
const Chunk = z.object({
  choices: z.array(Choice).nullish(),
  usage: z
    .object({ prompt_tokens: z.number(), completion_tokens: z.number() })
    .nullish()
    .catch(null),
});

/** Puts a completion together from streamed chunks, or from one whole response. */
export class CompletionBuilder {
  finishReason: string | undefined;
  #text = "";
  #usage: TokenUse | undefined;
  readonly #calls: WireCall[] = [];
  readonly #byIndex = new Map<number, WireCall>();

  /** The content so far, less a reasoning model's thoughts. */
  get text(): string {
    if ("<think>".startsWith(this.#text.trimStart())) return "";
    return this.#text.replace(/^\s*<think>.*?(<\/think>\s*|$)/s, "");
  }

  add(chunk: unknown): void {
    const { choices, usage } = Chunk.safeParse(chunk).data ?? {};
    if (usage) {
      this.#usage = {
        promptTokens: usage.prompt_tokens,
        completionTokens: usage.completion_tokens,
      };
    }
    const { delta, message, finish_reason } = choices?.[0] ?? {};
    this.finishReason = finish_reason ?? (message ? "stop" : this.finishReason);
    this.#text += (delta ?? message)?.content ?? "";
    for (const call of delta?.tool_calls ?? []) this.#addCall(call);
    for (const [index, call] of message?.tool_calls?.entries() ?? []) {
      this.#addCall({ ...call, index });
    }
  }

  build(): Completion {
    for (const call of this.#calls) call.id ||= `call_${randomUUID().slice(0, 8)}`;
    const ending = this.finishReason === "length" ? "cut-short" : "complete";
    const calls = this.#calls;
    const message = { role: "assistant" as const, content: this.#text };
    return {
      message: calls.length > 0 ? { ...message, tool_calls: calls } : message,
      text: this.text,
      calls,
      ending,
      usage: this.#usage,
    };
  }

  #addCall({ index, id, function: part, type: _, ...extra }: z.infer<typeof CallDelta>): void {
    let call = this.#continued(index ?? undefined, id ?? "");
    if (!call) {
      call = { id: "", type: "function", function: { name: "", arguments: "" } };
      this.#calls.push(call);
    }
    if (typeof index === "number") this.#byIndex.set(index, call);
    Object.assign(call, extra);
    call.id ||= id ?? "";
    call.function.name ||= part?.name ?? "";
    const args = part?.arguments ?? "";
    call.function.arguments += typeof args === "string" ? args : JSON.stringify(args);
  }

  /** Some servers omit the index, and some give every call the index 0. */
  #continued(index: number | undefined, id: string): WireCall | undefined {
    if (index === undefined) {
      return id ? this.#calls.find((call) => call.id === id) : this.#calls.at(-1);
    }
    const call = this.#byIndex.get(index);
    return id && call?.id && call.id !== id ? undefined : call;
  }
}

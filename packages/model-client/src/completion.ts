import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Completion, TokenUse, WireCall } from "./chat.ts";
import { afterUnopenedThoughts, textOf, withoutThoughts } from "./thinking.ts";

const CallDelta = z.looseObject({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
});
const delta = z.looseObject({ tool_calls: z.array(CallDelta).nullish() }).nullish();
const Counts = z.object({ prompt_tokens: z.number(), completion_tokens: z.number() });
const usage = Counts.nullish().catch(null);
const Choice = z.object({ delta, message: delta, finish_reason: z.string().nullish(), usage });
const Chunk = z.object({ choices: z.array(Choice).nullish(), usage });

const ENDINGS = [
  ["cut-short", /length|max_tokens|context_window/i],
  ["filtered", /filter|safety|refusal|prohibited|recitation|sensitive/i],
] as const;
/** The fields whose text comes in pieces. Any other is repeated whole. */
const IN_PIECES = /^(content|reasoning\w*|refusal|text|thinking|summary)$/;

/** Puts a completion together from streamed chunks, or from one whole response. */
export class CompletionBuilder {
  finishReason: string | undefined;
  #fields: Record<string, unknown> = {};
  #usage: TokenUse | undefined;
  readonly #calls: WireCall[] = [];
  readonly #byIndex = new Map<number, WireCall>();

  /** The content so far, less a reasoning model's thoughts. */
  get text(): string {
    const { content, refusal } = this.#fields;
    return withoutThoughts(this.#afterThoughts ?? textOf(content)) || textOf(refusal);
  }

  get hasBegun(): boolean {
    return this.#calls.length > 0 || Object.values(this.#fields).some(Boolean);
  }

  /** Whether the reply began with thoughts that nothing marked until they ended. */
  get beganInThought(): boolean {
    return this.#afterThoughts !== undefined;
  }

  get #afterThoughts(): string | undefined {
    const { content, reasoning, reasoning_content } = this.#fields;
    return reasoning || reasoning_content ? undefined : afterUnopenedThoughts(textOf(content));
  }

  add(chunk: unknown): void {
    const { choices, usage } = Chunk.safeParse(chunk).data ?? {};
    const { delta, message, finish_reason, usage: ownUsage } = choices?.[0] ?? {};
    const use = usage ?? ownUsage;
    if (use)
      this.#usage = { promptTokens: use.prompt_tokens, completionTokens: use.completion_tokens };
    this.finishReason = finish_reason || (message && !delta ? "stop" : this.finishReason);
    const { role: _, tool_calls, ...fields } = delta ?? message ?? {};
    this.#fields = mergeFields(this.#fields, fields);
    for (const [index, call] of tool_calls?.entries() ?? []) {
      this.#addCall(delta ? call : { ...call, index });
    }
  }

  build(): Completion {
    const calls = this.#calls;
    // Mistral's models take only ids of nine letters and digits.
    for (const call of calls) call.id ||= randomBytes(5).toString("hex").slice(1);
    const content = (this.#fields.content || (calls.length > 0 ? null : "")) as string | null;
    const message = { ...this.#fields, role: "assistant" as const, content };
    if (calls.length > 0) Object.assign(message, { tool_calls: calls });
    const reason = this.#fields.refusal ? "refusal" : (this.finishReason ?? "");
    const ending = ENDINGS.find(([, sign]) => sign.test(reason))?.[0] ?? "complete";
    return { message, text: this.text, calls, ending, usage: this.#usage };
  }

  #addCall({ index, id, function: part, type: _, ...extra }: z.infer<typeof CallDelta>): void {
    const fresh: WireCall = { id: "", type: "function", function: { name: "", arguments: "" } };
    const call = this.#continued(index ?? undefined, id ?? "", part?.name ?? "") ?? fresh;
    if (call === fresh) this.#calls.push(call);
    if (typeof index === "number") this.#byIndex.set(index, call);
    Object.assign(call, mergeFields(call, extra));
    call.id ||= id ?? "";
    call.function.name ||= part?.name ?? "";
    const args = part?.arguments ?? "";
    call.function.arguments += typeof args === "string" ? args : JSON.stringify(args);
  }

  /** Some servers omit the index, some the id as well, and some give every call the index 0. */
  #continued(index: number | undefined, id: string, name: string): WireCall | undefined {
    if (index === undefined && id) return this.#calls.find((call) => call.id === id);
    if (index === undefined) return name ? undefined : this.#calls.at(-1);
    const call = this.#byIndex.get(index);
    return id && call?.id && call.id !== id ? undefined : call;
  }
}

function mergeFields(old: object, next: object): Record<string, unknown> {
  const merged: Record<string, unknown> = { ...old };
  for (const [name, value] of Object.entries(next)) {
    if (value !== null) merged[name] = merge(name, merged[name], value);
  }
  return merged;
}

function merge(name: string, old: unknown, next: unknown): unknown {
  if (!old || !next) return old || next;
  // Mistral streams its thinking as parts, and then its answer as plain text.
  const asParts = (text: unknown) => (Array.isArray(text) ? text : [{ type: "text", text }]);
  if (Array.isArray(old) || Array.isArray(next)) return mergeParts(asParts(old), asParts(next));
  if (typeof old === "object" && typeof next === "object") return mergeFields(old, next);
  return IN_PIECES.test(name) ? `${old}${next}` : next;
}

/** A piece goes on from the last part if it is of the same kind. Encrypted `data` comes whole. */
function mergeParts(old: object[], [first, ...rest]: object[]): object[] {
  if (!first) return old;
  const [last, piece] = [Object(old.at(-1)), Object(first)];
  const goesOn = piece.type && piece.type === last.type && piece.index === last.index;
  if (!goesOn || piece.data) return [...old, first, ...rest];
  return [...old.slice(0, -1), mergeFields(last, piece), ...rest];
}
